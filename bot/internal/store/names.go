package store

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// Naming is how a group shows a player.
type Naming struct {
	// Name is the display name that they last played under, if their platform gave one.
	Name string
	// Hidden is set while they keep their name out of the tables of the server or workspace and all its clubs.
	Hidden bool
}

// Names returns the namings of those of some users who have one.
func (r Reader) Names(users []chat.ID) (map[chat.ID]Naming, error) {
	const perStatement = 32
	type row struct {
		user chat.ID
		Naming
	}
	names := map[chat.ID]Naming{}
	for some := range slices.Chunk(users, perStatement) {
		args := columns{r.group, r.group.Home()}
		for _, user := range some {
			args = append(args, user)
		}
		rows, err := all(r.session, func(n *row) columns { return columns{&n.user, &n.Name, &n.Hidden} },
			`SELECT user_id, MAX(CASE WHEN group_id = $1 THEN name ELSE '' END), COUNT(*) FILTER (WHERE hidden) > 0
			FROM players WHERE group_id IN ($1, $2) AND user_id IN (`+placeholders(3, len(some))+`) GROUP BY user_id`, args...)
		if err != nil {
			return names, err
		}
		for _, n := range rows {
			names[n.user] = n.Naming
		}
	}
	return names, nil
}

// IsHidden reports whether a player is hidden in the reader's server or workspace.
func (r Reader) IsHidden(user chat.ID) (bool, error) {
	return value[bool](r.session, `SELECT hidden FROM players WHERE group_id = $1 AND user_id = $2`, r.group.Home(), user)
}

// SetHidden hides a player or shows them again. The transaction must be that of a server or workspace.
func (t *Tx) SetHidden(user chat.ID, hidden bool) error {
	t.changedPlayer(user)
	if err := t.reviewRoles(); err != nil {
		return err
	}
	if !hidden {
		return t.exec(`UPDATE players SET hidden = FALSE WHERE group_id = $1 AND user_id = $2`, t.group, user)
	}
	return t.exec(`INSERT INTO players (group_id, user_id, hidden) VALUES ($1, $2, TRUE)
		ON CONFLICT (group_id, user_id) DO UPDATE SET hidden = TRUE`, t.group, user)
}
