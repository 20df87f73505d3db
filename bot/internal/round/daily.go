package round

import (
	"cmp"
	"errors"
	"slices"
	"time"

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
	day     *store.Day
	attempt store.Attempt
	others  []store.Attempt // the player's, at the date's other rounds
}

func (d *dailyRecord) read(db store.Reader) (err error) {
	if d.day, err = db.Day(d.ref.Date()); err != nil {
		return err
	}
	if d.day == nil || d.day.ClosesAt.IsZero() {
		return d.closed()
	}
	if d.day.Puzzle(d.ref.Name) == nil {
		return NotOffered(*d.day, d.ref.Name)
	}
	d.edition = words.EditionOf(*d.day)
	stored, err := db.OwnAttempts(d.request.User, d.day.Date)
	if err != nil {
		return err
	}
	d.attempt, d.others = store.Attempt{Date: d.day.Date, User: d.request.User, Kind: d.ref.Name}, nil
	for _, a := range stored {
		if a.Kind == d.ref.Name {
			d.attempt = a
		} else {
			d.others = append(d.others, a)
		}
	}
	if untouched := d.attempt.Focus == 0 && !d.attempt.Spoiled; untouched {
		if d.attempt.Spoiled, err = db.MayNotRank(d.request.User, d.day.Date); err != nil {
			return err
		}
	}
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
	return reason.Mistake(reason.Reason{Code: "daily.not_offered", Game: name, Date: string(day.Date), Fix: "/play solo " + name})
}

func (d *dailyRecord) admit(sent time.Time) error {
	if begun := d.attempt.Focus > 0; sent.Before(d.day.ClosesAt) || begun && sent.Before(d.day.ClosesAt.Add(Grace)) {
		return nil
	}
	return d.closed()
}

func (d *dailyRecord) join(tx *store.Tx) (err error) {
	if d.attempt.Focus, err = d.nextFocus(tx.Reader, d.attempt.Focus); err != nil {
		return err
	}
	d.attempt.OpenedAt = cmp.Or(d.attempt.OpenedAt, d.request.Sent)
	if d.day.League != "" && !d.attempt.Elsewhere {
		d.attempt.Elsewhere, err = tx.HadElsewhere(d.day.League, d.attempt)
	}
	return errors.Join(err, tx.SaveAttempt(d.attempt))
}

func (d *dailyRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	turn := rules.Take(action, referee.Judge, d.apply)
	a, moves, outcome := &d.attempt, turn.Moves(), d.Outcome(action.Player)
	pointsBefore := a.Points
	if outcome.KeepsStreak && !a.KeepsStreak {
		if err := standings.KeepStreak(tx, a.User, a.Date); err != nil {
			return turn, err
		}
	}
	a.Moves = append(a.Moves, toStore(moves)...)
	a.Finished, a.KeepsStreak = outcome.Finished, outcome.KeepsStreak
	if a.Late = a.Late || len(moves) > 0 && !action.At.Before(d.day.ClosesAt); !a.Late {
		*a = scored(*a, outcome, d.words)
	}
	if err := d.join(tx); err != nil || a.Points == pointsBefore {
		return turn, err
	}
	return turn, tx.ScoreTeam(*d.day)
}

func (d *dailyRecord) describe(db store.Reader, p *Position) (err error) {
	a := d.attempt
	p.Day = DayStatus{ClosesAt: d.day.ClosesAt, Closed: !d.request.Sent.Before(d.day.ClosesAt), Unranked: a.Spoiled, Late: a.Late, Focus: a.Focus}
	p.Outcome.Points = a.RankedPoints()
	for _, name := range d.day.Names() {
		finished := slices.ContainsFunc(d.others, func(other store.Attempt) bool { return other.Kind == name && other.Finished })
		if name != a.Kind && !finished {
			p.Day.Unfinished = append(p.Day.Unfinished, name)
		}
	}
	if a.KeepsStreak {
		p.Day.Streak, err = standings.Streak(db, a.User, a.Date)
	}
	return err
}

// Overview is what everyone has done in a round.
type Overview struct {
	Ref
	Words words.Dictionary
	State rules.State
	// Cleared is set by the spoiler guard if the answer may be shown.
	Cleared bool
}

// Overviews returns each of a day's rounds after some attempts at them.
func (s *Service) Overviews(db store.Reader, day store.Day, attempts []store.Attempt) ([]Overview, error) {
	dictionary, err := s.Words.In(db, words.EditionOf(day))
	if err != nil {
		return nil, err
	}
	var overviews []Overview
	for _, stored := range day.Offered() {
		ref := DailyRef(day.Date, stored.Name)
		position, err := s.Games.Start(ref, stored.Puzzle)
		if err != nil {
			return nil, err
		}
		for _, a := range attempts {
			if a.Kind == stored.Name {
				for _, m := range a.Moves {
					position.Apply(fromStore(m))
				}
			}
		}
		overviews = append(overviews, Overview{Ref: ref, Words: dictionary, State: position.Overview()})
	}
	return overviews, nil
}
