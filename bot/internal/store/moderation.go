package store

import (
	"cmp"
	"crypto/rand"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// Moderation is what a group's admins let its members make the bot show.
type Moderation struct {
	// Channels holds where games and public answers may go. With none they may go anywhere.
	Channels []chat.ID
	Solvers  SolverAudience
	// OwnPuzzles says who may post a puzzle of their own words.
	OwnPuzzles Posters
}

// SolverAudience says who sees the answers of /ladder and /grid. The values are stored, and are typed by admins.
type SolverAudience string

// The audiences.
const (
	SolversPublic  SolverAudience = "public"
	SolversPrivate SolverAudience = "private"
	SolversOff     SolverAudience = "off"
)

// Posters says who may post something. The values are stored, and are typed by admins.
type Posters string

// The kinds of poster.
const (
	Everyone Posters = "everyone"
	Admins   Posters = "admins"
	Nobody   Posters = "off"
)

// Allows reports whether a request's channel, or the one that its thread is in, is open to games and public answers.
func (m Moderation) Allows(r chat.Request) bool {
	return len(m.Channels) == 0 || slices.Contains(m.Channels, r.Channel) || slices.Contains(m.Channels, r.Parent)
}

// SetModeration replaces the group's moderation settings.
func (t *Tx) SetModeration(m Moderation) error {
	t.changedGroup()
	return t.exec(`UPDATE groups SET channels = $2, solvers = $3, own_puzzles = $4 WHERE id = $1`, t.group, jsonOf(&m.Channels), m.Solvers, m.OwnPuzzles)
}

// notBanned is a condition on a row's user_id, in a statement whose first argument is the group.
// A ban is kept by the server or workspace, for its clubs too.
const notBanned = ` user_id NOT IN (SELECT user_id FROM bans WHERE group_id IN ($1, (SELECT parent_id FROM groups WHERE id = $1))) `

func (r Reader) banKey(user chat.ID) string { return digest(r.group.Home(), "ban", user) }

// Banned returns the banned users. One who has been erased since is "".
func (r Reader) Banned() ([]chat.ID, error) {
	return all(r.session, single[chat.ID], `SELECT user_id FROM bans WHERE group_id = $1 ORDER BY user_id`, r.group.Home())
}

// Ban records a ban, unless the group is a club. It takes the player off the tables, and drops the words that they suggested.
func (t *Tx) Ban(user chat.ID) (err error) {
	t.changedGroup()
	if !t.group.IsClub() {
		err = t.exec(`INSERT INTO bans (group_id, player_key, user_id) VALUES ($1, $2, $3)
			ON CONFLICT (group_id, player_key) DO UPDATE SET user_id = $3`, t.group, t.banKey(user), user)
	}
	return cmp.Or(err, t.exec(`DELETE FROM suggestions WHERE group_id = $1 AND user_id = $2`, t.group, user), t.Remove(user))
}

// Unban ends a ban and puts the player back on the tables. It reports false if the group, which is no club, had none.
func (t *Tx) Unban(user chat.ID) (bool, error) {
	t.changedGroup()
	banned, err := t.changes(`DELETE FROM bans WHERE group_id = $1 AND player_key = $2`, t.group, t.banKey(user))
	if !banned && !t.group.IsClub() {
		return false, err
	}
	return true, cmp.Or(err, t.Restore(user))
}

// Unseat takes a player out of a running game, and reports false if they are not in it. Their moves are
// erased, unless others build on them: they then pass to an id that shows as "someone".
func (t *Tx) Unseat(game string, user chat.ID, othersBuildOn bool) (seated bool, err error) {
	t.changedRound(game)
	seated, err = t.changes(`DELETE FROM game_players WHERE group_id = $1 AND game_id = $2 AND user_id = $3
		AND game_id IN (SELECT id FROM games WHERE group_id = $1 AND ending = '')`, t.group, game, user)
	if !seated {
		return false, err
	}
	if othersBuildOn {
		err = t.exec(`UPDATE game_moves SET user_id = $4 WHERE group_id = $1 AND game_id = $2 AND user_id = $3`, t.group, game, user, Forgotten.ID(rand.Text()))
	} else {
		err = t.dropMoves(game, user)
	}
	return true, cmp.Or(err, t.exec(`UPDATE games SET revision = revision + 1 WHERE group_id = $1 AND id = $2`, t.group, game))
}

// dropMoves numbers the other players' moves afresh. They pass through negative numbers, so that no two ever share one.
func (t *Tx) dropMoves(game string, user chat.ID) error {
	const ofGame = ` WHERE group_id = $1 AND game_id = $2`
	return cmp.Or(t.exec(`DELETE FROM game_moves`+ofGame+` AND user_id = $3`, t.group, game, user), t.execEach([]string{
		`UPDATE game_moves SET number = -counted.place FROM (
			SELECT number AS was, ROW_NUMBER() OVER (ORDER BY number) AS place FROM game_moves` + ofGame + `
		) AS counted` + ofGame + ` AND number = counted.was`,
		`UPDATE game_moves SET number = -number - 1` + ofGame,
	}, t.group, game))
}
