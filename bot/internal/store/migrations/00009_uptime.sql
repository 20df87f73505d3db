-- +goose Up

-- When the bot was last connected to a platform. The row named 'clock' has when it last ran at all,
-- and after an unlikely jump of the clock, the time before the jump and when the new time will be believed.
CREATE TABLE uptime (
    name        TEXT PRIMARY KEY,
    seen_at     BIGINT NOT NULL,
    sure_at     BIGINT NOT NULL DEFAULT 0,
    doubt_until BIGINT NOT NULL DEFAULT 0
);

-- The latest gaps between two values of seen_at.
CREATE TABLE outages (
    name     TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (name, began_at)
);

-- The last thing that was stored shows when the bot last ran.
INSERT INTO uptime (name, seen_at) SELECT 'clock', latest FROM (
    SELECT MAX(seen_at) AS latest FROM events UNION ALL SELECT MAX(tried_at) FROM posts
    UNION ALL SELECT MAX(active_at) FROM solos UNION ALL SELECT MAX(removed_at) FROM groups
) AS times WHERE latest > 0 ORDER BY latest DESC LIMIT 1;
