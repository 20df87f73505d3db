-- One text serves SQLite and PostgreSQL. Times are Unix milliseconds, with 0
-- for "never". Days are written 2006-01-02.

-- +goose Up
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Every table of a group's data cascades from here.
CREATE TABLE groups (
    id            TEXT PRIMARY KEY,
    platform      TEXT NOT NULL,
    removed_at    BIGINT NOT NULL DEFAULT 0,
    words_version BIGINT NOT NULL DEFAULT 0,
    last_failure  TEXT NOT NULL DEFAULT '',
    failed_at     BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE group_words (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    word     TEXT NOT NULL,
    allowed  BOOLEAN NOT NULL,
    PRIMARY KEY (group_id, word)
);

CREATE TABLE events (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id       TEXT NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (group_id, id)
);
CREATE INDEX events_by_age ON events (seen_at);

CREATE TABLE kept_texts (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id       TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    body     TEXT NOT NULL,
    kept_at  BIGINT NOT NULL,
    PRIMARY KEY (group_id, id)
);

CREATE TABLE schedules (
    group_id     TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    channel_id   TEXT NOT NULL,
    minute       BIGINT NOT NULL,
    zone         TEXT NOT NULL,
    weekdays     BOOLEAN NOT NULL,
    since        TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    paused       BOOLEAN NOT NULL,
    pause_reason TEXT NOT NULL
);

CREATE TABLE days (
    group_id     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    day          TEXT NOT NULL,
    ladder       TEXT NOT NULL,
    hunt         TEXT NOT NULL,
    closes_at    BIGINT NOT NULL,
    post_channel TEXT NOT NULL,
    post_due_at  BIGINT NOT NULL,
    posted       BOOLEAN NOT NULL,
    excused      BOOLEAN NOT NULL,
    PRIMARY KEY (group_id, day)
);

CREATE TABLE attempts (
    group_id     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    day          TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    kind         TEXT NOT NULL,
    focus        BIGINT NOT NULL,
    spoiled      BOOLEAN NOT NULL,
    late         BOOLEAN NOT NULL,
    finished     BOOLEAN NOT NULL,
    keeps_streak BOOLEAN NOT NULL,
    points       BIGINT NOT NULL,
    against_par  BOOLEAN NOT NULL,
    over_par     BIGINT NOT NULL,
    moves        TEXT NOT NULL,
    PRIMARY KEY (group_id, day, user_id, kind)
);
CREATE INDEX attempts_by_user ON attempts (user_id, group_id, day);

-- A row for each day that a streak was kept. The group's own has user_id ''.
CREATE TABLE streaks (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    user_id  TEXT NOT NULL,
    day      TEXT NOT NULL,
    length   BIGINT NOT NULL,
    PRIMARY KEY (group_id, user_id, day)
);

CREATE TABLE games (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id         TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    number     BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    options    TEXT NOT NULL,
    own        BOOLEAN NOT NULL,
    starter    TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    starts_at  BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL,
    ending     TEXT NOT NULL,
    revealed   BOOLEAN NOT NULL,
    announced  BIGINT NOT NULL,
    scoreboard TEXT NOT NULL,
    scored_at  BIGINT NOT NULL,
    PRIMARY KEY (group_id, id),
    UNIQUE (group_id, channel_id, number)
);
CREATE INDEX games_running ON games (group_id) WHERE ending = '';

CREATE TABLE game_moves (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    game_id  TEXT NOT NULL,
    number   BIGINT NOT NULL,
    user_id  TEXT NOT NULL,
    verb     TEXT NOT NULL,
    word     TEXT NOT NULL,
    sent_at  BIGINT NOT NULL,
    PRIMARY KEY (group_id, game_id, number)
);

CREATE TABLE game_players (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    game_id    TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    refusals   BIGINT NOT NULL DEFAULT 0,
    wait_until BIGINT NOT NULL DEFAULT 0,
    score      BIGINT NOT NULL DEFAULT 0,
    won_at     BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, game_id, user_id)
);
CREATE INDEX game_players_by_user ON game_players (user_id, group_id);
CREATE INDEX game_players_by_win ON game_players (group_id, won_at);

CREATE TABLE posts (
    group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name       TEXT NOT NULL,
    game_id    TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    tried_at   BIGINT NOT NULL,
    blind      BOOLEAN NOT NULL,
    sent       BOOLEAN NOT NULL,
    message_id TEXT NOT NULL,
    PRIMARY KEY (group_id, name)
);
CREATE INDEX posts_by_message ON posts (group_id, message_id);
CREATE INDEX posts_by_age ON posts (tried_at);

CREATE TABLE tasks (
    group_id     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    subject      TEXT NOT NULL,
    platform     TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL DEFAULT 0,
    failures     BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, kind, subject)
);

CREATE TABLE replicas (
    id       TEXT NOT NULL,
    platform TEXT NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (id, platform)
);

CREATE TABLE turns (
    name    TEXT PRIMARY KEY,
    next_at BIGINT NOT NULL
);
