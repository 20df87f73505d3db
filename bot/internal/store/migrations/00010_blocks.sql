-- +goose Up

-- The groups that the operator has blocked. A block outlasts its group's data, so it does not cascade from groups.
CREATE TABLE blocks (
    group_id   TEXT PRIMARY KEY,
    blocked_at BIGINT NOT NULL
);

-- When a member's request last changed anything, to within a minute.
ALTER TABLE groups ADD COLUMN active_at BIGINT NOT NULL DEFAULT 0;
UPDATE groups SET active_at = used.latest FROM (
    SELECT group_id, MAX(used_at) AS latest FROM (
        SELECT group_id, focus AS used_at FROM attempts UNION ALL SELECT group_id, active_at FROM game_players
        UNION ALL SELECT group_id, saved_at FROM plays UNION ALL SELECT group_id, seen_at FROM events
    ) AS uses GROUP BY group_id
) AS used WHERE groups.id = used.group_id;
