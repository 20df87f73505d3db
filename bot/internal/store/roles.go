package store

import "github.com/wordbot/wordbot/bot/chat"

// ChampionRole is the role that a server or one of its clubs gives to its champions.
type ChampionRole struct {
	Group, Role chat.ID
	// Season is the last that was crowned there.
	Season Period
	// Ended is set for a club that has ended.
	Ended bool
	// Failure says why the role could not be given or taken at the last try, if it could not.
	Failure string
}

// ChampionRoles lists those of the reader's server and of its clubs.
func (r Reader) ChampionRoles() ([]ChampionRole, error) {
	return all(r.session, func(c *ChampionRole) columns { return columns{&c.Group, &c.Role, &c.Season, &c.Ended, &c.Failure} },
		`SELECT id, champion_role, crowned, ended_at > 0, champion_failure FROM groups
		WHERE (id = $1 OR parent_id = $1) AND champion_role <> '' ORDER BY id`, r.group.Home())
}

// SetChampionRole sets the group's role, or with "" clears it.
func (t *Tx) SetChampionRole(role chat.ID, failure string) error {
	return t.exec(`UPDATE groups SET champion_role = $2, champion_failure = $3 WHERE id = $1`, t.group, role, failure)
}

// NoteRoleFailure replaces the failure, unless the group now has another role.
func (t *Tx) NoteRoleFailure(role chat.ID, failure string) error {
	return t.exec(`UPDATE groups SET champion_failure = $3 WHERE id = $1 AND champion_role = $2`, t.group, role, failure)
}

// RoleHolder is a member to whom the bot has given a role.
type RoleHolder struct {
	Role, User chat.ID
	// Given is false until the platform has confirmed it.
	Given bool
	// Erased is set if the row only waits for the role to be taken from an erased player.
	Erased bool
}

// RoleHolders lists those of the reader's server.
func (r Reader) RoleHolders() ([]RoleHolder, error) {
	return all(r.session, func(h *RoleHolder) columns { return columns{&h.Role, &h.User, &h.Given, &h.Erased} },
		`SELECT role_id, user_id, given, erased FROM role_holders WHERE group_id = $1 ORDER BY role_id, user_id`, r.group.Home())
}

// SaveRoleHolder adds a holder to the server, or updates whether they have been given the role.
func (t *Tx) SaveRoleHolder(h RoleHolder) error {
	return t.exec(`INSERT INTO role_holders (group_id, role_id, user_id, given) VALUES ($1, $2, $3, $4)
		ON CONFLICT (group_id, role_id, user_id) DO UPDATE SET given = $4`, t.group, h.Role, h.User, h.Given)
}

// DropRoleHolder drops one of the server's holders.
func (t *Tx) DropRoleHolder(h RoleHolder) error {
	return t.exec(`DELETE FROM role_holders WHERE group_id = $1 AND role_id = $2 AND user_id = $3`, t.group, h.Role, h.User)
}

// eraseRoleHolder keeps a user's rows only until their roles have been taken.
func (t *Tx) eraseRoleHolder(user chat.ID) error {
	if holds, err := t.changes(`UPDATE role_holders SET erased = TRUE WHERE group_id = $1 AND user_id = $2`, t.group.Home(), user); !holds {
		return err
	}
	return t.reviewRoles()
}

// reviewRoles follows a change in who may be a champion. It makes the server's role task overdue, so that
// a sweep starts it. Only a server that uses a champion's role has that task.
func (t *Tx) reviewRoles() error {
	return t.exec(`UPDATE tasks SET due_at = 1`+whereTask, t.group.Home(), RoleTask, "")
}
