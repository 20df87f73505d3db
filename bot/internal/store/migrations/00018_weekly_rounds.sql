-- +goose Up

-- A row with a week, which is its Monday, is a puzzle that the group gets for that week. It has no starter.
ALTER TABLE solos ADD COLUMN week TEXT NOT NULL DEFAULT '';
CREATE INDEX solos_by_week ON solos (group_id, week);

-- The names of the weekly games that the admins have turned off, in JSON.
ALTER TABLE groups ADD COLUMN games_off TEXT NOT NULL DEFAULT 'null';
