-- +goose Up

-- These find the groups in which a player has lately opened a puzzle.
CREATE INDEX attempts_by_recency ON attempts (user_id, day);
CREATE INDEX game_players_by_recency ON game_players (user_id, active_at);

-- A group that the spoiler guard still covers for an erased player, until its live puzzles end. The key is a digest.
CREATE TABLE followed (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_key TEXT NOT NULL,
    ends_at    BIGINT NOT NULL,
    PRIMARY KEY (player_key, group_id)
);
