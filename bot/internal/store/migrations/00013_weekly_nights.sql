-- +goose Up

-- A group's weekly game night. An empty zone stands for that of its schedule.
CREATE TABLE weekly_nights (
    group_id       TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    channel_id     TEXT NOT NULL,
    parent_channel TEXT NOT NULL,
    days_off       BIGINT NOT NULL,
    minute         BIGINT NOT NULL,
    zone           TEXT NOT NULL,
    rounds         BIGINT NOT NULL,
    options        TEXT NOT NULL,
    done           TEXT NOT NULL,
    uncounted      TEXT NOT NULL,
    unattended     BIGINT NOT NULL,
    pause_reason   TEXT NOT NULL
);
