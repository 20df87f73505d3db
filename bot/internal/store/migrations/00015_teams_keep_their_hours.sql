-- +goose Up

-- Why a team has a last day: it chose to leave, the founder removed it, or both.
ALTER TABLE teams ADD COLUMN quit BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE teams ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE teams SET quit = TRUE WHERE last_day <> '';
-- How often the team was told that it is removed, or that it stays after all, and the channel in which it joined.
ALTER TABLE teams ADD COLUMN notices BIGINT NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN channel_id TEXT NOT NULL DEFAULT '';
-- The last date that came sooner because the team moved its hour.
ALTER TABLE teams ADD COLUMN early_day TEXT NOT NULL DEFAULT '';
