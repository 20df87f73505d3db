-- +goose Up

-- A bit for each day of the week without a post, from Sunday on. It replaces weekdays.
ALTER TABLE schedules ADD COLUMN days_off BIGINT NOT NULL DEFAULT 0;
UPDATE schedules SET days_off = 65 WHERE weekdays;

-- The one game that a group has chosen, and that a day was opened with. Empty for all.
ALTER TABLE groups ADD COLUMN chosen_game TEXT NOT NULL DEFAULT '';
ALTER TABLE days ADD COLUMN chosen_game TEXT NOT NULL DEFAULT '';

-- The day from which the tables count, if they were reset. Its totals have the periods 'since', and 'rest' for its month.
ALTER TABLE groups ADD COLUMN tables_from TEXT NOT NULL DEFAULT '';

-- What breaks ties. Finds is a list of words with spaces between them.
ALTER TABLE attempts ADD COLUMN steps_under BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN hints BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN originality BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN finds TEXT NOT NULL DEFAULT '';
UPDATE attempts SET steps_under = -over_par WHERE against_par AND over_par < 0 AND NOT EXISTS (
    SELECT 1 FROM group_words w WHERE w.group_id = attempts.group_id AND w.allowed AND attempts.moves LIKE '%"word":"' || w.word || '"%');
UPDATE attempts SET hints = (LENGTH(moves) - LENGTH(REPLACE(moves, '"verb":"hint"', ''))) / LENGTH('"verb":"hint"')
WHERE points > 0 AND moves LIKE '%"verb":"hint"%';

ALTER TABLE totals ADD COLUMN steps_under BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN hints BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN originality BIGINT NOT NULL DEFAULT 0;
UPDATE totals SET steps_under = sums.steps_under, hints = sums.hints FROM (
    SELECT group_id, SUBSTR(day, 1, 7) AS period, user_id, SUM(steps_under) AS steps_under, SUM(hints) AS hints
    FROM attempts JOIN groups ON groups.id = group_id WHERE day < totalled_before AND NOT spoiled GROUP BY 1, 2, 3
) AS sums WHERE totals.group_id = sums.group_id AND totals.period = sums.period AND totals.user_id = sums.user_id;
UPDATE totals SET steps_under = sums.steps_under, hints = sums.hints FROM (
    SELECT group_id, user_id, SUM(steps_under) AS steps_under, SUM(hints) AS hints FROM totals WHERE period <> 'all' GROUP BY 1, 2
) AS sums WHERE totals.group_id = sums.group_id AND totals.period = 'all' AND totals.user_id = sums.user_id;

-- Removed is set while an admin has taken the player off the tables.
ALTER TABLE players ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN wins_before_reset BIGINT NOT NULL DEFAULT 0;

-- A copy of the player's last row in streaks.
ALTER TABLE players ADD COLUMN streak_day TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN streak_length BIGINT NOT NULL DEFAULT 0;
INSERT INTO players (group_id, user_id, streak_day, streak_length)
SELECT group_id, user_id, day, length FROM streaks s
WHERE user_id <> '' AND day = (SELECT MAX(day) FROM streaks WHERE group_id = s.group_id AND user_id = s.user_id)
ON CONFLICT (group_id, user_id) DO UPDATE SET streak_day = excluded.streak_day, streak_length = excluded.streak_length;

CREATE TABLE suggestions (
    group_id     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    word         TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    suggested_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, word)
);
CREATE INDEX suggestions_by_user ON suggestions (user_id);

-- A puzzle that a player asked for. It is a challenge once it has a channel and a closing time.
CREATE TABLE solos (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id         TEXT NOT NULL,
    kind       TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    language   TEXT NOT NULL,
    options    TEXT NOT NULL,
    starter    TEXT NOT NULL,
    active_at  BIGINT NOT NULL,
    channel_id TEXT NOT NULL,
    closes_at  BIGINT NOT NULL,
    shown      TEXT NOT NULL,
    shown_at   BIGINT NOT NULL,
    PRIMARY KEY (group_id, id)
);
CREATE INDEX solos_by_closing ON solos (group_id, closes_at, active_at);
CREATE INDEX solos_by_starter ON solos (starter, group_id);
CREATE INDEX solos_by_age ON solos (active_at);

-- A player's moves in a solo, a challenge or an earlier day. The round is a solo's id, or a day.
CREATE TABLE plays (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    round_id TEXT NOT NULL,
    kind     TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    focus    BIGINT NOT NULL,
    spoiled  BOOLEAN NOT NULL,
    finished BOOLEAN NOT NULL,
    moves    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, round_id, kind, user_id)
);
CREATE INDEX plays_by_user ON plays (user_id, group_id, focus);
CREATE INDEX plays_by_age ON plays (saved_at);

-- A language's code. Empty means the dictionary of whoever runs the bot, and English messages.
ALTER TABLE groups ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE days ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT '';
-- The platform's own name for the language of a server, which its welcome offers.
ALTER TABLE groups ADD COLUMN locale TEXT NOT NULL DEFAULT '';
