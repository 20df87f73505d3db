-- +goose Up
-- A day's puzzles, as one list. It is empty where the ladder and hunt columns hold them.
ALTER TABLE days ADD COLUMN rounds TEXT NOT NULL DEFAULT '';

-- Rises when stored moves are rewritten, so that no replay of them is used again.
ALTER TABLE games ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

ALTER TABLE game_players ADD COLUMN active_at BIGINT NOT NULL DEFAULT 0;

-- When a welcome became due. A group that was served before gets none.
ALTER TABLE groups ADD COLUMN invited_at BIGINT NOT NULL DEFAULT 0;
UPDATE groups SET invited_at = 1;

ALTER TABLE groups ADD COLUMN ping_role TEXT NOT NULL DEFAULT '';

CREATE TABLE reminders (
    group_id  TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    user_id   TEXT NOT NULL,
    id        TEXT NOT NULL,
    channel   TEXT NOT NULL,
    minute    BIGINT NOT NULL,
    zone      TEXT NOT NULL,
    set_at    BIGINT NOT NULL,
    due_at    BIGINT NOT NULL,
    sent_for  TEXT NOT NULL,
    sent_at   BIGINT NOT NULL,
    used_at   BIGINT NOT NULL,
    ended     TEXT NOT NULL,
    PRIMARY KEY (group_id, user_id),
    UNIQUE (group_id, id)
);
CREATE INDEX reminders_by_user ON reminders (user_id);

CREATE INDEX kept_texts_by_user ON kept_texts (user_id);
CREATE INDEX streaks_by_length ON streaks (group_id, user_id, length);

CREATE TABLE players (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL DEFAULT '',
    wins     BIGINT NOT NULL DEFAULT 0,
    -- Digests of the results that they shared last.
    shared   TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (group_id, user_id)
);
CREATE INDEX players_by_user ON players (user_id);

INSERT INTO players (group_id, user_id, wins)
SELECT group_id, user_id, COUNT(*) FROM game_players WHERE won_at > 0 GROUP BY group_id, user_id;

-- Who may not rank on a day, after their attempts at it were erased. Both keys are digests.
CREATE TABLE unranked (
    day_key    TEXT NOT NULL,
    player_key TEXT NOT NULL,
    closes_at  BIGINT NOT NULL,
    PRIMARY KEY (day_key, player_key)
);

-- The attempts of all days before this one are in the totals.
ALTER TABLE groups ADD COLUMN totalled_before TEXT NOT NULL DEFAULT '';

-- A period is a month, written 2006-01, or 'all'.
CREATE TABLE totals (
    group_id     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    period       TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    points       BIGINT NOT NULL,
    scoring_days BIGINT NOT NULL,
    played_days  BIGINT NOT NULL,
    under_par    BIGINT NOT NULL,
    on_par       BIGINT NOT NULL,
    one_over     BIGINT NOT NULL,
    two_over     BIGINT NOT NULL,
    more_over    BIGINT NOT NULL,
    PRIMARY KEY (group_id, period, user_id)
);

-- The last two days that were opened may still take moves.
UPDATE groups SET totalled_before = COALESCE(
    (SELECT day FROM days WHERE group_id = groups.id AND closes_at > 0 ORDER BY day DESC LIMIT 1 OFFSET 1), '');

INSERT INTO totals
SELECT group_id, SUBSTR(day, 1, 7), user_id,
    COALESCE(SUM(points) FILTER (WHERE NOT spoiled), 0),
    COUNT(DISTINCT day) FILTER (WHERE points > 0 AND NOT spoiled),
    COUNT(DISTINCT day) FILTER (WHERE moves NOT IN ('null', '[]')),
    COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par < 0),
    COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 0),
    COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 1),
    COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 2),
    COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par > 2)
FROM attempts JOIN groups ON groups.id = group_id
WHERE day < totalled_before
GROUP BY group_id, SUBSTR(day, 1, 7), user_id;

INSERT INTO totals
SELECT group_id, 'all', user_id, SUM(points), SUM(scoring_days), SUM(played_days),
    SUM(under_par), SUM(on_par), SUM(one_over), SUM(two_over), SUM(more_over)
FROM totals GROUP BY group_id, user_id;
