-- +goose Up

-- A month's total lists its days, each as date,points,steps under par,hints,originality, with spaces between.
ALTER TABLE totals ADD COLUMN day_scores TEXT NOT NULL DEFAULT '';
UPDATE totals SET day_scores = months.scores FROM (
    SELECT group_id, SUBSTR(day, 1, 7) AS period, user_id, STRING_AGG(score, ' ') AS scores FROM (
        SELECT group_id, day, user_id, day || ',' || SUM(points) || ',' || SUM(steps_under) || ',' || SUM(hints) || ',' || SUM(originality) AS score
        FROM attempts JOIN groups ON groups.id = group_id WHERE day < totalled_before AND NOT spoiled GROUP BY 1, 2, 3
    ) AS days_played GROUP BY 1, 2, 3
) AS months WHERE totals.group_id = months.group_id AND totals.period = months.period AND totals.user_id = months.user_id;

-- The last season, written 2006-01, whose titles were given, and the first that is still to be announced.
ALTER TABLE groups ADD COLUMN crowned TEXT NOT NULL DEFAULT '';
ALTER TABLE groups ADD COLUMN announce_from TEXT NOT NULL DEFAULT '';
UPDATE groups SET announce_from = COALESCE((SELECT SUBSTR(MAX(day), 1, 7) FROM days WHERE group_id = groups.id AND closes_at > 0), '');

CREATE TABLE titles (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    season   TEXT NOT NULL,
    kind     TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    figure   BIGINT NOT NULL,
    word     TEXT NOT NULL,
    PRIMARY KEY (group_id, season, kind, user_id)
);
CREATE INDEX titles_by_user ON titles (user_id, group_id);

-- Wins that a whole team gets are counted apart.
ALTER TABLE game_players ADD COLUMN as_team BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN team_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN team_wins_before_reset BIGINT NOT NULL DEFAULT 0;
UPDATE game_players SET as_team = TRUE WHERE won_at > 0 AND (group_id, game_id) IN (SELECT group_id, id FROM games WHERE kind = 'relay');
UPDATE players SET wins = wins - relays.won, team_wins = relays.won FROM (
    SELECT group_id, user_id, COUNT(*) AS won FROM game_players WHERE as_team GROUP BY 1, 2
) AS relays WHERE players.group_id = relays.group_id AND players.user_id = relays.user_id;

-- A game night is its games. Each has the id of the first, its own number and how many there are to be.
ALTER TABLE games ADD COLUMN night_id TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN night_round BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN night_rounds BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN night_options TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_night ON games (group_id, night_id);
-- From 1, with -1 for somebody who played and took no place, and 0 for anybody else.
ALTER TABLE game_players ADD COLUMN place BIGINT NOT NULL DEFAULT 0;

-- A league is a row of groups, on the platform 'league', with a schedule and days that its teams copy.
ALTER TABLE groups ADD COLUMN league_name TEXT NOT NULL DEFAULT '';
ALTER TABLE groups ADD COLUMN join_tries BIGINT NOT NULL DEFAULT 0;
ALTER TABLE groups ADD COLUMN join_tries_from BIGINT NOT NULL DEFAULT 0;
-- For a schedule with no channel: the first date on which a streak has to be kept.
ALTER TABLE schedules ADD COLUMN counts_from TEXT NOT NULL DEFAULT '';

-- The team with the lowest number that is not leaving is the founder.
CREATE TABLE teams (
    group_id  TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    league_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    name      TEXT NOT NULL,
    last_day  TEXT NOT NULL
);
CREATE INDEX teams_by_league ON teams (league_id);

-- The group is the one that invited.
CREATE TABLE invitations (
    digest    TEXT PRIMARY KEY,
    group_id  TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    league_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    made_at   BIGINT NOT NULL
);
CREATE INDEX invitations_by_group ON invitations (group_id);

ALTER TABLE days ADD COLUMN league_id TEXT NOT NULL DEFAULT '';
ALTER TABLE days ADD COLUMN team_points BIGINT NOT NULL DEFAULT 0;
CREATE INDEX days_by_league ON days (league_id, day);

-- Elsewhere is set if the player had the puzzle first in another of the league's groups.
ALTER TABLE attempts ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN elsewhere BOOLEAN NOT NULL DEFAULT FALSE;
