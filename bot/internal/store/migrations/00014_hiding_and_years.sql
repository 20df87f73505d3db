-- +goose Up

-- Set in a player's row of a server or workspace, and never of a club, while their name is kept out of all its tables.
ALTER TABLE players ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;

-- A period may be a year, written 2006, or 'restyear', which runs from a reset to the end of its year.
INSERT INTO totals (group_id, period, user_id, points, scoring_days, played_days, under_par, on_par, one_over, two_over, more_over, hints, originality)
SELECT group_id, whole, user_id, SUM(points), SUM(scoring_days), SUM(played_days),
    SUM(under_par), SUM(on_par), SUM(one_over), SUM(two_over), SUM(more_over), SUM(hints), SUM(originality)
FROM (
    SELECT SUBSTR(period, 1, 4) AS whole, totals.* FROM totals WHERE period LIKE '____-__'
    UNION ALL
    SELECT 'restyear', totals.* FROM totals JOIN groups ON groups.id = group_id
    WHERE period = 'rest' OR period LIKE SUBSTR(tables_from, 1, 4) || '-__' AND period > SUBSTR(tables_from, 1, 7)
) AS months GROUP BY 1, 2, 3;
