-- +goose Up

-- A club is a row of groups whose parent is its server or workspace. One that has ended keeps its channel, to be started again.
ALTER TABLE groups ADD COLUMN parent_id TEXT REFERENCES groups ON DELETE CASCADE;
ALTER TABLE groups ADD COLUMN club_channel TEXT NOT NULL DEFAULT '';
ALTER TABLE groups ADD COLUMN ended_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX groups_by_parent ON groups (parent_id, club_channel);
-- It is partial, or a search for a running club would take it and read every group.
CREATE INDEX groups_by_end ON groups (ended_at) WHERE ended_at >= 1;
