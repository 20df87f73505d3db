-- +goose Up

-- A group's install of a hosted bot.
CREATE TABLE installs (
    group_id     TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    application  TEXT NOT NULL,
    key_id       TEXT NOT NULL,
    sealed       TEXT NOT NULL,
    installer    TEXT NOT NULL,
    zone         TEXT NOT NULL,
    installed_at BIGINT NOT NULL,
    checked_at   BIGINT NOT NULL
);
CREATE INDEX installs_by_check ON installs (checked_at);
CREATE INDEX installs_by_installer ON installs (installer);
