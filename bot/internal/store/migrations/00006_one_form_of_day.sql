-- +goose Up

-- Format 1 had a column for each of a day's two puzzles, and a flag in place of days_off.
UPDATE days SET rounds = '[{"name":"ladder","puzzle":' || ladder || '},{"name":"hunt","puzzle":' || hunt || '}]' WHERE rounds = '';
ALTER TABLE days DROP COLUMN ladder;
ALTER TABLE days DROP COLUMN hunt;
ALTER TABLE schedules DROP COLUMN weekdays;

-- A large day is totalled in steps. The attempts at totalled_before are in the totals up to and including this user's.
ALTER TABLE groups ADD COLUMN totalled_user TEXT NOT NULL DEFAULT '';

-- The words that one player alone found on a totalled day, until their season's titles are given.
-- Missed counts the puzzle's other players.
CREATE TABLE sole_finds (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    day      TEXT NOT NULL,
    kind     TEXT NOT NULL,
    word     TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    missed   BIGINT NOT NULL,
    PRIMARY KEY (group_id, day, kind, word)
);
-- The days before this one were totalled without them.
ALTER TABLE groups ADD COLUMN sole_finds_from TEXT NOT NULL DEFAULT '';
UPDATE groups SET sole_finds_from = totalled_before;
