package round

import (
	"cmp"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// CasualStatus is a player's standing in a solo, a challenge, a week's puzzle or an earlier day.
type CasualStatus struct {
	// Solo is zero for an earlier day.
	Solo store.Solo
	// Unranked is set if the player may have seen the answer, or has moved since closing time.
	Unranked bool
	// Closed is set if the request was sent after any closing time.
	Closed bool
}

// casualRecord keeps a player's moves in a round that counts in no table.
type casualRecord struct {
	*round
	solo   store.Solo
	stored store.CasualAttempt
	// rankedMoves holds those that the player made in an earlier day while it was live.
	rankedMoves []store.Move
}

func (p *casualRecord) read(db store.Reader) (store.Activity, error) {
	return db.CasualActivity(p.request.User, p.ref.ID, p.ref.Name)
}

func (p *casualRecord) isIn(a store.Activity) bool {
	return a.Casual.Round == p.ref.ID && (a.Solo != nil || a.Casual.Kind == p.ref.Name)
}

func (p *casualRecord) load(db store.Reader, a store.Activity) (err error) {
	p.stored = a.Casual
	if p.ref.Mode == Earlier {
		err = p.loadEarlierDay(db)
	} else {
		err = p.loadSolo(a.Solo)
	}
	if err != nil {
		return err
	}
	p.stored.Spoiled = p.stored.Spoiled || a.Barred && !p.solo.ClosesAt.IsZero()
	p.stored.Round, p.stored.Kind, p.stored.User = p.ref.ID, p.ref.Name, p.request.User
	return p.catchUp(p.stored.Moves[min(p.resumeAt(), len(p.stored.Moves)):])
}

func (p *casualRecord) loadSolo(solo *store.Solo) error {
	if solo == nil || solo.ClosesAt.IsZero() && solo.Starter != p.request.User {
		return reason.Mistake(reason.Reason{Code: "solo.gone"})
	}
	p.solo, p.ref, p.edition.Language = *solo, SoloRef(*solo), solo.Language
	return p.start(p.Games, p.ref, solo.Puzzle)
}

// loadEarlierDay starts an attempt that was never opened from the moves of the ranked attempt. The day has closed, so it is read once.
func (p *casualRecord) loadEarlierDay(db store.Reader) error {
	if p.Position == nil {
		if err := p.startEarlierDay(db); err != nil {
			return err
		}
	}
	if p.stored.Focus == 0 {
		p.stored.Moves = p.rankedMoves
	}
	return nil
}

func (p *casualRecord) startEarlierDay(db store.Reader) error {
	day, err := p.request.Scope.Day(db, p.ref.Date())
	if day == nil || day.ClosesAt.IsZero() || day.ClosesAt.After(p.Now()) || day.Puzzle(p.ref.Name) == nil {
		return cmp.Or(err, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"}))
	}
	if until, err := p.request.Scope.InPlayUntil(db, day.League, day.Date); err != nil || !until.IsZero() {
		return cmp.Or(err, scope.StillInPlay(until))
	}
	p.edition.Language = day.Language
	if p.stored.Focus == 0 {
		ranked, err := db.DailyActivity(p.request.User, day.Date)
		if err != nil {
			return err
		}
		for _, a := range ranked.Attempts {
			if a.Kind == p.ref.Name {
				p.rankedMoves = a.Moves
			}
		}
	}
	return p.start(p.Games, p.ref, day.Puzzle(p.ref.Name))
}

func (p *casualRecord) admit(sent time.Time) error {
	if p.solo.IsChallenge() && !sent.Before(p.solo.ClosesAt) {
		return reason.Mistake(reason.Reason{Code: "challenge.closed", Game: p.ref.Name})
	}
	if p.ref.Mode == Weekly && p.request.Scope.Settings.IsOff(p.ref.Name) {
		return TurnedOff(p.ref.Name)
	}
	return nil
}

func (p *casualRecord) join(tx *store.Tx) error {
	if err := p.countHelpElsewhere(tx.Reader); err != nil {
		return err
	}
	return p.save(tx)
}

func (p *casualRecord) save(tx *store.Tx) (err error) {
	p.stored.Focus = p.nextFocus(p.stored.Focus)
	p.stored.Finished = p.Outcome(p.player()).Finished
	if p.ref.Mode == Solo {
		p.solo.ActiveAt = p.Now()
		err = tx.SaveSolo(p.solo)
	}
	return errors.Join(err, tx.SaveCasual(p.stored, p.Now()))
}

func (p *casualRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	if err := p.countHelpElsewhere(tx.Reader); err != nil {
		return rules.Turn{}, err
	}
	turn := rules.Take(action, referee.Judge, p.apply)
	p.stored.Moves = append(p.stored.Moves, toStore(turn.Moves())...)
	if err := p.save(tx); err != nil || !p.solo.IsChallenge() || len(turn.Moves()) == 0 {
		return turn, err
	}
	return turn, tx.Wake(store.ChallengeTask, p.solo.ID, latest(p.Now(), p.solo.ShownAt.Add(ScoreEvery)))
}

func (p *casualRecord) describe(_ store.Reader, position *Position) error {
	closes := p.solo.ClosesAt
	closed := !closes.IsZero() && !p.request.Sent.Before(closes)
	movedLate := p.ref.Mode == Weekly && !p.last.At.Before(closes)
	position.Casual = CasualStatus{Solo: p.solo, Unranked: p.stored.Spoiled || movedLate, Closed: closed}
	return nil
}
