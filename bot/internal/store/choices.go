package store

import "github.com/wordbot/wordbot/bot/chat"

// AsChosen stands for the group that a player has chosen, in [Reader.ChosenProfiles].
const AsChosen chat.ID = "*"

// These are parts of statements whose first two arguments are a group and a user.
const (
	// choicesHere holds those that count in the group. In a player's own group, all of theirs do.
	choicesHere = ` FROM choices WHERE user_id = $2 AND (home = $1 OR $1 LIKE '%:@%') `
	// playedClub is a condition on a row of groups: it is running, and the user has played or asked for a reminder in it.
	// A row with no focus is the spoiler guard's, which also marks somebody who has never seen the club.
	playedClub = ` club_channel <> '' AND ended_at = 0 AND (
		EXISTS (SELECT 1 FROM attempts WHERE user_id = $2 AND group_id = groups.id AND focus > 0)
		OR EXISTS (SELECT 1 FROM game_players WHERE user_id = $2 AND group_id = groups.id)
		OR EXISTS (SELECT 1 FROM plays WHERE user_id = $2 AND group_id = groups.id AND focus > 0)
		OR EXISTS (SELECT 1 FROM reminders WHERE user_id = $2 AND group_id = groups.id)) `
)

// PlayedClub is a club that a player has played in.
type PlayedClub struct {
	ID, Channel chat.ID
	Language    string
}

// PlayedClubs lists a player's clubs in the reader's server or workspace. In the player's own group it lists those of every server.
func (r Reader) PlayedClubs(user chat.ID) ([]PlayedClub, error) {
	return all(r.session, func(c *PlayedClub) columns { return columns{&c.ID, &c.Channel, &c.Language} },
		`SELECT id, club_channel, language FROM groups WHERE id IN (SELECT id FROM groups WHERE parent_id = $1
			UNION SELECT group_id FROM players WHERE user_id = $2 AND $1 LIKE '%:@%'
			UNION SELECT group_id FROM reminders WHERE user_id = $2 AND $1 LIKE '%:@%')
		AND removed_at = 0 AND`+playedClub+`
		AND NOT EXISTS (SELECT 1 FROM bans WHERE group_id IN (groups.id, groups.parent_id) AND user_id = $2)
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE group_id IN (groups.id, groups.parent_id)) ORDER BY id`, r.group.Home(), user)
}

// IsOpenTo reports whether a player may name the reader's server from their own group: they
// have chosen it, have a reminder there, or have played in one of its clubs.
func (r Reader) IsOpenTo(user chat.ID) (bool, error) {
	return value[bool](r.session, `SELECT EXISTS (SELECT 1`+choicesHere+`) OR EXISTS (SELECT 1 FROM reminders WHERE group_id = $1 AND user_id = $2)
		OR EXISTS (SELECT 1 FROM groups WHERE parent_id = $1 AND`+playedClub+`)`, r.group, user)
}

// HasChosen reports whether a player has ever chosen, in any group.
func (r Reader) HasChosen(user chat.ID) (bool, error) {
	return value[bool](r.session, `SELECT EXISTS (SELECT 1 FROM choices WHERE user_id = $1)`, user)
}

// Choose makes the transaction's group a player's latest choice.
func (t *Tx) Choose(user chat.ID) error {
	return t.exec(`INSERT INTO choices (group_id, user_id, home, number)
		VALUES ($1, $2, $3, (SELECT COALESCE(MAX(number), 0) + 1 FROM choices WHERE user_id = $2))
		ON CONFLICT (user_id, home) DO UPDATE SET group_id = excluded.group_id, number = excluded.number`, t.group, user, t.group.Home())
}

// DropChoice erases a player's choice of the transaction's group.
func (t *Tx) DropChoice(user chat.ID) error {
	return t.exec(`DELETE FROM choices WHERE group_id = $1 AND user_id = $2`, t.group, user)
}
