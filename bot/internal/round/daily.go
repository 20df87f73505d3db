package round

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Grace is how long an attempt that was begun may go on after its puzzle closes.
const Grace = 15 * time.Minute

// DayStatus is a player's standing in a daily.
type DayStatus struct {
	ClosesAt time.Time
	// Closed is set if the request was sent after that.
	Closed bool
	// Unranked is set if the player may have seen an answer, and Late if they moved after closing time.
	Unranked, Late bool
	// Elsewhere is set if the player counts for another of a league's teams.
	Elsewhere bool
	// Streak is the player's, once this round keeps it.
	Streak int
	// Focus is highest in the date's round that the player opened last.
	Focus int64
	// Unfinished names the date's other rounds that the player has yet to finish.
	Unfinished []string
}

// dailyRecord keeps a player's moves in their row of the date's attempts.
type dailyRecord struct {
	*round
	day     store.Day
	attempt store.Attempt
	before  store.Attempt   // as it was read
	others  []store.Attempt // the player's, at the date's other rounds
	streak  store.Streak    // the player's last kept date
}

func (d *dailyRecord) read(db store.Reader) (store.Activity, error) {
	return db.DailyActivity(d.request.User, d.ref.Date())
}

// isIn is false for a player with no attempt yet, because only read finds out whether they are barred from ranking.
func (d *dailyRecord) isIn(a store.Activity) bool {
	return slices.ContainsFunc(a.Attempts, func(own store.Attempt) bool { return DailyRef(own.Date, own.Kind) == d.ref })
}

func (d *dailyRecord) load(db store.Reader, a store.Activity) error {
	if a.Day.ClosesAt.IsZero() {
		return d.closed()
	}
	if d.day.Rounds == nil {
		whole, err := d.request.Scope.Day(db, d.ref.Date())
		if whole == nil {
			return cmp.Or(err, d.closed())
		}
		d.day = *whole
	}
	// An opened day's puzzles change only with its language, so they are read once. A move that was meant for the old ones is not made.
	a.Day.Rounds = d.day.Rounds
	if a.Day.Language != d.day.Language {
		return reason.Mistake(reason.Reason{Code: "daily.switched", Fix: action.Daily.With(d.ref.Name)})
	}
	d.day = a.Day
	if d.day.Puzzle(d.ref.Name) == nil {
		return NotOffered(d.day, d.ref.Name)
	}
	d.edition = words.EditionOf(d.day)
	d.attempt, d.others = store.Attempt{Date: d.day.Date, User: d.request.User, Kind: d.ref.Name}, nil
	for _, own := range a.Attempts {
		if own.Kind == d.ref.Name {
			d.attempt = own
		} else {
			d.others = append(d.others, own)
		}
	}
	d.attempt.Spoiled = d.attempt.Spoiled || d.attempt.Focus == 0 && a.Barred
	d.before = d.attempt
	if err := d.start(d.Games, d.ref, d.day.Puzzle(d.ref.Name)); err != nil {
		return err
	}
	return d.catchUp(d.attempt.Moves[min(d.resumeAt(), len(d.attempt.Moves)):])
}

func (d *dailyRecord) closed() error {
	return reason.Mistake(reason.Reason{Code: "daily.closed", Game: d.ref.Name, Date: d.ref.ID})
}

// NotOffered is the mistake of asking for a game that a day does not have.
func NotOffered(day store.Day, name string) error {
	return reason.Mistake(reason.Reason{Code: "daily.not_offered", Game: name, Date: string(day.Date), Fix: action.Play.With("solo", name)})
}

func (d *dailyRecord) admit(sent time.Time) error {
	if begun := d.attempt.Focus > 0; sent.Before(d.day.ClosesAt) || begun && sent.Before(d.day.ClosesAt.Add(Grace)) {
		return nil
	}
	return d.closed()
}

func (d *dailyRecord) join(tx *store.Tx) error {
	if _, err := d.meetElsewhere(tx); err != nil {
		return err
	}
	return d.save(tx)
}

func (d *dailyRecord) save(tx *store.Tx) error {
	a, before := &d.attempt, d.before
	a.Focus, a.OpenedAt = d.nextFocus(a.Focus), cmp.Or(a.OpenedAt, d.request.Sent)
	if err := tx.SaveAttempt(*a); err != nil || a.RankedPoints() == before.RankedPoints() && a.Elsewhere == before.Elsewhere {
		return err
	}
	return tx.ScoreTeam(d.day)
}

func (d *dailyRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	others, err := d.meetElsewhere(tx)
	if err != nil {
		return rules.Turn{}, err
	}
	// Points that were earned stand unless the player plays on before closing time.
	if action.Verb != rules.GiveUp && action.At.Before(d.day.ClosesAt) {
		d.countHelp(others, action.At)
	}
	turn := rules.Take(action, referee.Judge, d.apply)
	a, moves, outcome := &d.attempt, turn.Moves(), d.Outcome(action.Player)
	if outcome.KeepsStreak && !a.KeepsStreak {
		length, err := standings.KeepStreak(tx, a.User, a.Date)
		if err != nil {
			return turn, err
		}
		d.streak = store.Streak{Date: a.Date, Length: length}
	}
	a.Moves = append(a.Moves, toStore(moves)...)
	a.Finished, a.KeepsStreak = outcome.Finished, outcome.KeepsStreak
	a.Late = a.Late || len(moves) > 0 && !action.At.Before(d.day.ClosesAt)
	if !a.Late {
		*a = scored(*a, outcome, d.words)
	}
	return turn, d.save(tx)
}

func (d *dailyRecord) describe(db store.Reader, p *Position) (err error) {
	a := d.attempt
	p.Day = DayStatus{
		ClosesAt: d.day.ClosesAt, Closed: !d.request.Sent.Before(d.day.ClosesAt), Unranked: a.Spoiled, Late: a.Late, Elsewhere: a.Elsewhere, Focus: a.Focus,
	}
	p.Outcome.Points = a.RankedPoints()
	for _, name := range d.day.Names() {
		finished := slices.ContainsFunc(d.others, func(other store.Attempt) bool { return other.Kind == name && other.Finished })
		if name != a.Kind && !finished {
			p.Day.Unfinished = append(p.Day.Unfinished, name)
		}
	}
	if a.KeepsStreak && d.streak.Date == a.Date {
		p.Day.Streak = d.streak.Length
	} else if a.KeepsStreak {
		p.Day.Streak, err = standings.Streak(db, a.User, a.Date)
	}
	return err
}
