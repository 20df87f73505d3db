package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// WeekRound is a week's puzzle. It is stored as a solo with no starter and no ActiveAt. So it is never
// pruned, and no puzzle comes back too soon.
type WeekRound struct {
	Solo
	// Played is set once somebody has moved in it or seen its answer.
	Played bool
}

// WeekRounds returns the puzzles of the week that starts on a Monday. There is at most one for each game.
func (r Reader) WeekRounds(monday calendar.Date) ([]WeekRound, error) {
	return all(r.session, func(w *WeekRound) columns { return append(w.columns(), &w.Played) },
		`SELECT `+soloColumns+`, EXISTS (SELECT 1 FROM plays WHERE plays.group_id = $1 AND round_id = solos.id AND (spoiled OR `+hasMoves+`))
		FROM solos WHERE group_id = $1 AND week = $2 ORDER BY kind`, r.group, monday)
}

// WeeksAround returns a game's puzzles of the other weeks within some days of a Monday. A league's include those that its teams have had.
func (r Reader) WeeksAround(monday calendar.Date, days int, kind string) ([]Solo, error) {
	return all(r.session, func(s *Solo) columns { return columns{&s.Week, jsonOf(&s.Puzzle)} },
		`SELECT DISTINCT week, puzzle FROM solos WHERE group_id IN (SELECT CAST($1 AS TEXT) UNION SELECT group_id FROM teams WHERE league_id = $1 AND NOT gone)
		AND week BETWEEN $2 AND $3 AND week <> $4 AND kind = $5`, r.group, monday.Add(-days), monday.Add(days), monday, kind)
}

// KeepsResults reports whether no attempt at the puzzle of a week can have been pruned by a time.
func KeepsResults(monday calendar.Date, now time.Time) bool {
	return now.Before(monday.Time().Add(unusedLife - furthestZone))
}

// OpenWeek stores a week's puzzle in place of any other that nobody has played, and returns the one that the group now has.
func (t *Tx) OpenWeek(round Solo) (Solo, error) {
	stored, err := t.WeekRounds(round.Week)
	for _, old := range stored {
		if old.Kind != round.Kind {
			continue
		} else if old.Played || old.ID == round.ID {
			return old.Solo, nil
		}
		t.changedGroup()
		err = t.dropSolos([]string{old.ID})
	}
	return round, cmp.Or(err, t.SaveSolo(round))
}

// RetimeWeeks gives each week's puzzle that is open the closing time of its week.
func (t *Tx) RetimeWeeks(now time.Time, closes func(monday calendar.Date) time.Time) error {
	open, err := all(t.session, single[calendar.Date], `SELECT DISTINCT week FROM solos WHERE group_id = $1 AND closes_at > $2 AND week <> ''`, t.group, millis(now))
	for _, monday := range open {
		err = cmp.Or(err, t.exec(`UPDATE solos SET closes_at = $3 WHERE group_id = $1 AND week = $2`, t.group, monday, millis(closes(monday))))
	}
	return err
}

// PostedSince reports whether the post of any date from first up to, but without, another has gone out.
func (r Reader) PostedSince(first, before calendar.Date) (bool, error) {
	return value[bool](r.session, `SELECT EXISTS (SELECT 1 FROM days WHERE group_id = $1 AND day >= $2 AND day < $3 AND posted)`, r.group, first, before)
}

// IsOff reports whether the group does without a weekly game.
func (g *GroupState) IsOff(name string) bool { return slices.Contains(g.GamesOff, name) }

// SetGamesOff names the weekly games that the group does without.
func (t *Tx) SetGamesOff(names []string) error {
	t.changedGroup()
	return t.exec(`UPDATE groups SET games_off = $2 WHERE id = $1`, t.group, jsonOf(&names))
}

// anyGroup stands for the group in a note that every group reads. It suits a week's puzzle, whose id only a league's teams share.
const anyGroup chat.ID = ""

// WeekElsewhere returns a player's attempts at a week's puzzle in other groups, and whether one was erased while it was live.
func (r Reader) WeekElsewhere(own CasualAttempt) (others []CasualAttempt, erased bool, _ error) {
	others, err := all(r.session, (*CasualAttempt).columns,
		`SELECT `+casualColumns+`, moves FROM plays WHERE user_id = $2 AND group_id <> $1 AND round_id = $3`, r.group, own.User, own.Round)
	if err != nil || len(own.Moves) > 0 { // erasing would have taken this attempt too
		return others, false, err
	}
	erased, err = value[bool](r.session, `SELECT EXISTS (SELECT 1 FROM unranked WHERE day_key = $1 AND player_key = $2)`,
		digest(anyGroup, own.Round, WholeGroup), digest(anyGroup, own.Round, own.User))
	return others, erased, err
}
