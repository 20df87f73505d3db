-- +goose Up

-- Where a player has chosen to play from outside the channels: a server or workspace, which is the home, or one of its clubs.
-- A player's latest choice has the highest number.
CREATE TABLE choices (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    user_id  TEXT NOT NULL,
    home     TEXT NOT NULL,
    number   BIGINT NOT NULL,
    PRIMARY KEY (user_id, home)
);
CREATE INDEX choices_by_group ON choices (group_id);
