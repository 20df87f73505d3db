-- +goose Up

ALTER TABLE groups ADD COLUMN champion_role TEXT NOT NULL DEFAULT '';
ALTER TABLE groups ADD COLUMN champion_failure TEXT NOT NULL DEFAULT '';

-- A role that the bot has given to a member. The server keeps the row for its clubs too, since they may share a role.
CREATE TABLE role_holders (
	group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
	role_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	given BOOLEAN NOT NULL,
	erased BOOLEAN NOT NULL DEFAULT FALSE,
	PRIMARY KEY (group_id, role_id, user_id)
);
