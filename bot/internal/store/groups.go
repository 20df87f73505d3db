package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// GroupState is what is known of a group itself.
type GroupState struct {
	RemovedAt time.Time // zero while the bot is in it
	// WordsVersion rises with each change to the group's dictionary. It follows the
	// clock, so a group that was erased does not come back with an old one.
	WordsVersion int64
	// LastFailure says, for admins, what last went wrong with a daily post.
	LastFailure string
	FailedAt    time.Time
	// InvitedAt is when the group's one welcome became due.
	InvitedAt time.Time
	// PingRole is the role that the daily post mentions, if any.
	PingRole chat.ID
	// Language is a code, or empty for the operator's dictionary and English messages.
	Language string
	// Locale is what the platform said of the group's language when the bot was added.
	Locale string
	// ChosenGame, if set, is the only daily that the group wants.
	ChosenGame string
	// GamesOff names the weekly games that the group does without.
	GamesOff []string
	// TablesFrom is set if the tables were reset.
	TablesFrom calendar.Date
	// TotalledBefore is the first date that is not in the running totals.
	TotalledBefore calendar.Date
	// Crowned is the last season whose titles were given, and AnnounceFrom the first that is still to be posted.
	Crowned, AnnounceFrom Period
	// LeagueName is set if the group is a league.
	LeagueName string
	// ClubChannel is set if the group is a club, and EndedAt if that has ended.
	ClubChannel chat.ID
	EndedAt     time.Time
	Moderation  Moderation
}

const stateColumns = `removed_at, words_version, last_failure, failed_at, invited_at, ping_role, chosen_game, tables_from, totalled_before,
	language, locale, crowned, announce_from, league_name, channels, solvers, own_puzzles, club_channel, ended_at, games_off`

func (g *GroupState) columns() columns {
	return columns{(*millis)(&g.RemovedAt), &g.WordsVersion, &g.LastFailure, (*millis)(&g.FailedAt), (*millis)(&g.InvitedAt), &g.PingRole,
		&g.ChosenGame, &g.TablesFrom, &g.TotalledBefore, &g.Language, &g.Locale, &g.Crowned, &g.AnnounceFrom, &g.LeagueName,
		jsonOf(&g.Moderation.Channels), &g.Moderation.Solvers, &g.Moderation.OwnPuzzles, &g.ClubChannel, (*millis)(&g.EndedAt), jsonOf(&g.GamesOff)}
}

// State returns the group's state. A group that has nothing stored has that of a new one.
func (r Reader) State() (GroupState, error) {
	state, err := first(r.session, (*GroupState).columns, `SELECT `+stateColumns+` FROM groups WHERE id = $1`, r.group)
	return *cmp.Or(state, new(r.store.newGroupState())), err
}

// Exists reports whether anything of the group is stored.
func (r Reader) Exists() (bool, error) {
	return value[bool](r.session, `SELECT EXISTS (SELECT 1 FROM groups WHERE id = $1)`, r.group)
}

func (s *Store) newGroupState() GroupState {
	return GroupState{Language: s.NewGroupLanguage, Moderation: Moderation{Solvers: SolversPublic, OwnPuzzles: Everyone}}
}

// SetLanguage sets the group's language, and drops the puzzles that were made ahead in the old one.
func (t *Tx) SetLanguage(code string, now time.Time) error {
	return errors.Join(t.exec(`UPDATE groups SET language = $2 WHERE id = $1`, t.group, code), t.changeWords(now))
}

// NoteFailure replaces the group's last failure.
func (t *Tx) NoteFailure(text string, at time.Time) error {
	return t.exec(`UPDATE groups SET last_failure = $2, failed_at = $3 WHERE id = $1`, t.group, text, millis(at))
}

// SetPingRole sets the role that the daily post mentions, or with "" clears it.
func (t *Tx) SetPingRole(role chat.ID) error {
	return t.exec(`UPDATE groups SET ping_role = $2 WHERE id = $1`, t.group, role)
}

// SetChosenGame sets the only daily that the group wants, or with "" all of them.
func (t *Tx) SetChosenGame(name string) error {
	t.changedGroup()
	return t.exec(`UPDATE groups SET chosen_game = $2 WHERE id = $1`, t.group, name)
}

// MarkInvited reports true only the first time that it is called for a group.
func (t *Tx) MarkInvited(at time.Time, locale string) (first bool, err error) {
	return t.changes(`UPDATE groups SET invited_at = $2, locale = COALESCE(NULLIF($3, ''), locale) WHERE id = $1 AND invited_at = 0`, t.group, millis(at), locale)
}

// MarkRemoved records when the bot was removed, unless that is known already.
func (t *Tx) MarkRemoved(at time.Time) error {
	return t.exec(`UPDATE groups SET removed_at = $2 WHERE id = $1 AND removed_at = 0`, t.group, millis(at))
}

// MarkPresent records that the bot is in the group, and resumes its dailies and its weekly night if it was not.
func (t *Tx) MarkPresent(now time.Time) error {
	back, err := t.changes(`UPDATE groups SET removed_at = 0 WHERE id = $1 AND removed_at > 0`, t.group)
	if !back {
		return err
	}
	return errors.Join(t.Wake(DailyTask, "", now), t.WakeWeeklyNight(now))
}

// MoveChannel follows a channel to its new id.
func (t *Tx) MoveChannel(from, to chat.ID) error {
	return t.execEach([]string{
		`UPDATE groups SET channels = REPLACE(channels, '"' || $2 || '"', '"' || $3 || '"') WHERE id = $1`,
		`UPDATE groups SET club_channel = $3 WHERE id = $1 AND club_channel = $2`,
		`UPDATE schedules SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE weekly_nights SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE days SET post_channel = $3 WHERE group_id = $1 AND post_channel = $2`,
		`UPDATE solos SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE posts SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE games SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2
			AND NOT EXISTS (SELECT 1 FROM games WHERE group_id = $1 AND channel_id = $3)`,
	}, t.group, from, to)
}

// Membership says whether the bot was removed from a group that has data.
type Membership struct {
	Group   chat.ID
	Removed bool
}

// Memberships lists a platform's groups. It leaves out clubs, which no platform knows of.
func (s *Store) Memberships(ctx context.Context, p chat.Platform) ([]Membership, error) {
	known, err := all(s.reading(ctx), func(m *Membership) columns { return columns{&m.Group, &m.Removed} },
		`SELECT id, removed_at > 0 FROM groups WHERE platform = $1`, p)
	return slices.DeleteFunc(known, func(m Membership) bool { return m.Group.IsClub() }), err
}
