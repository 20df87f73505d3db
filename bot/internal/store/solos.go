package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Solo is a puzzle that a player asked for, to play in private. It is a challenge once it is posted.
// A week's puzzle is stored as one too.
type Solo struct {
	ID       string
	Kind     string // the game's name
	Puzzle   json.RawMessage
	Language string
	Options  string // for another like it
	Own      bool   // the starter chose the puzzle
	Starter  chat.ID
	// ActiveAt is when its player last opened it or moved in it, or when it became a challenge.
	ActiveAt time.Time
	// Week is the Monday of a week's puzzle, and otherwise empty.
	Week calendar.Date
	// ClosesAt is set if the whole group may play it.
	ClosesAt time.Time
	// Only a challenge has the rest.
	Channel chat.ID
	// Shown is a digest of its post as that was sent at ShownAt.
	Shown   string
	ShownAt time.Time
}

// IsChallenge reports whether a member has posted it.
func (s Solo) IsChallenge() bool { return !s.ClosesAt.IsZero() && s.Week == "" }

const soloColumns = `id, kind, puzzle, options, starter, active_at, channel_id, closes_at, shown, shown_at, language, own, week`

func (s *Solo) columns() columns {
	return columns{&s.ID, &s.Kind, jsonOf(&s.Puzzle), &s.Options, &s.Starter, (*millis)(&s.ActiveAt),
		&s.Channel, (*millis)(&s.ClosesAt), &s.Shown, (*millis)(&s.ShownAt), &s.Language, &s.Own, &s.Week}
}

// Solo returns a solo or a challenge by its id, or nil.
func (r Reader) Solo(id string) (*Solo, error) {
	return first(r.session, (*Solo).columns, `SELECT `+soloColumns+` FROM solos WHERE group_id = $1 AND id = $2`, r.group, id)
}

// OpenChallenges returns the challenges that have not closed by a time, the oldest first.
func (r Reader) OpenChallenges(now time.Time) ([]Solo, error) {
	return all(r.session, (*Solo).columns,
		`SELECT `+soloColumns+` FROM solos WHERE group_id = $1 AND closes_at > $2 AND week = '' ORDER BY closes_at, active_at, id`, r.group, millis(now))
}

// SaveSolo stores a solo. Of one that is stored already, it changes only the channel and the times.
func (t *Tx) SaveSolo(s Solo) error {
	t.changedPlayer(s.Starter)
	return t.exec(`INSERT INTO solos (group_id, `+soloColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, '', 0, $10, $11, $12)
		ON CONFLICT (group_id, id) DO UPDATE SET active_at = $7, channel_id = $8, closes_at = $9`,
		t.group, s.ID, s.Kind, jsonOf(&s.Puzzle), s.Options, s.Starter, millis(s.ActiveAt), s.Channel, millis(s.ClosesAt), s.Language, s.Own, s.Week)
}

// CloseChallenge brings a challenge's closing time forward.
func (t *Tx) CloseChallenge(id string, at time.Time) error {
	t.changedRound(id)
	return t.exec(`UPDATE solos SET closes_at = $3 WHERE group_id = $1 AND id = $2 AND closes_at > $3`, t.group, id, millis(at))
}

// SetChallengeShown records what a challenge's post shows.
func (t *Tx) SetChallengeShown(id, digest string, at time.Time) error {
	t.changedRound(id)
	return t.exec(`UPDATE solos SET shown = $3, shown_at = $4 WHERE group_id = $1 AND id = $2`, t.group, id, digest, millis(at))
}

// TrimSolos erases all but the most recently used of a player's solos, and of the group's. Challenges stay.
func (t *Tx) TrimSolos(user chat.ID, keepOwn, keepInGroup int) error {
	const newestFirst = `SELECT id FROM solos WHERE group_id = $1 AND closes_at = 0 %s ORDER BY active_at DESC LIMIT 100 OFFSET $2`
	own, ownErr := all(t.session, single[string], fmt.Sprintf(newestFirst, `AND starter = $3`), t.group, keepOwn, user)
	if err := cmp.Or(ownErr, t.dropSolos(own)); err != nil {
		return err
	}
	others, err := all(t.session, single[string], fmt.Sprintf(newestFirst, ""), t.group, keepInGroup)
	return cmp.Or(err, t.dropSolos(others))
}

func (t *Tx) dropSolos(ids []string) (err error) {
	for _, id := range ids {
		err = cmp.Or(err, t.execEach([]string{
			`DELETE FROM plays WHERE group_id = $1 AND round_id = $2`, `DELETE FROM solos WHERE group_id = $1 AND id = $2`,
		}, t.group, id))
	}
	return err
}
