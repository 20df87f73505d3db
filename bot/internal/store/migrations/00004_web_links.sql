-- +goose Up

-- A random mark that is signed into each of a player's links to the web page. Erasing it ends them.
CREATE TABLE link_marks (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    user_id  TEXT NOT NULL,
    mark     TEXT NOT NULL,
    PRIMARY KEY (group_id, user_id)
);
CREATE INDEX link_marks_by_user ON link_marks (user_id);
