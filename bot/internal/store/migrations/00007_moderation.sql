-- +goose Up

-- Channels is a JSON list of where games and public answers may go. With none they may go anywhere.
ALTER TABLE groups ADD COLUMN channels TEXT NOT NULL DEFAULT 'null';
ALTER TABLE groups ADD COLUMN solvers TEXT NOT NULL DEFAULT 'public';
ALTER TABLE groups ADD COLUMN own_puzzles TEXT NOT NULL DEFAULT 'everyone';

-- Own is set if the starter chose the puzzle. That is not known of the solos so far, so each counts as chosen.
ALTER TABLE solos ADD COLUMN own BOOLEAN NOT NULL DEFAULT TRUE;

-- The key is a digest. It stays when its player is erased, and user_id is then emptied.
CREATE TABLE bans (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_key TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    PRIMARY KEY (group_id, player_key)
);
