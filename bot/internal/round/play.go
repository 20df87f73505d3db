package round

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// PlayStatus is a player's standing in a solo, a challenge or an earlier day.
type PlayStatus struct {
	// Solo is zero for an earlier day.
	Solo store.Solo
	// Unranked is set if the player may have seen a challenge's answer.
	Unranked bool
}

// playRecord keeps a player's moves in a round that counts in no table.
type playRecord struct {
	*round
	solo   store.Solo
	stored store.Play
}

func (p *playRecord) read(db store.Reader) (err error) {
	readPuzzle := p.readSolo
	if p.ref.Mode == Earlier {
		readPuzzle = p.readEarlierDay
	}
	puzzle, err := readPuzzle(db)
	if err != nil {
		return err
	}
	if err := p.start(p.Games, p.ref, puzzle); err != nil {
		return err
	}
	return p.catchUp(p.stored.Moves[min(p.resumeAt(), len(p.stored.Moves)):])
}

func (p *playRecord) readSolo(db store.Reader) (json.RawMessage, error) {
	solo, err := db.Solo(p.ref.ID)
	if solo == nil || !solo.IsChallenge() && solo.Starter != p.request.User {
		return nil, cmp.Or(err, reason.Mistake(reason.Reason{Code: "solo.gone"}))
	}
	p.solo, p.ref, p.edition.Language = *solo, SoloRef(*solo), solo.Language
	p.stored, err = db.OwnPlay(solo.ID, solo.Kind, p.request.User)
	return solo.Puzzle, err
}

// readEarlierDay starts a play that has no moves from those of the ranked attempt.
func (p *playRecord) readEarlierDay(db store.Reader) (json.RawMessage, error) {
	day, err := db.Day(p.ref.Date())
	if day == nil || day.ClosesAt.IsZero() || day.ClosesAt.After(p.Now()) || day.Puzzle(p.ref.Name) == nil {
		return nil, cmp.Or(err, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"}))
	}
	p.edition.Language = day.Language
	if p.stored, err = db.OwnPlay(p.ref.ID, p.ref.Name, p.request.User); err != nil || len(p.stored.Moves) > 0 {
		return day.Puzzle(p.ref.Name), err
	}
	attempts, err := db.OwnAttempts(p.request.User, day.Date)
	for _, a := range attempts {
		if a.Kind == p.ref.Name {
			p.stored.Moves = a.Moves
		}
	}
	return day.Puzzle(p.ref.Name), err
}

func (p *playRecord) admit(sent time.Time) error {
	if p.solo.IsChallenge() && !sent.Before(p.solo.ClosesAt) {
		return reason.Mistake(reason.Reason{Code: "challenge.closed", Game: p.ref.Name})
	}
	return nil
}

func (p *playRecord) join(tx *store.Tx) (err error) {
	if p.stored.Focus, err = p.nextFocus(tx.Reader, p.stored.Focus); err != nil {
		return err
	}
	p.stored.Finished = p.Outcome(p.player()).Finished
	if p.ref.Mode != Earlier {
		p.solo.ActiveAt = p.Now()
		err = tx.SaveSolo(p.solo)
	}
	return errors.Join(err, tx.SavePlay(p.stored, p.Now()))
}

func (p *playRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	turn := rules.Take(action, referee.Judge, p.apply)
	p.stored.Moves = append(p.stored.Moves, toStore(turn.Moves())...)
	if err := p.join(tx); err != nil || !p.solo.IsChallenge() || len(turn.Moves()) == 0 {
		return turn, err
	}
	return turn, tx.Wake(store.ChallengeTask, p.solo.ID, latest(p.Now(), p.solo.ShownAt.Add(ScoreEvery)))
}

func (p *playRecord) describe(_ store.Reader, position *Position) error {
	position.Play = PlayStatus{p.solo, p.stored.Spoiled}
	return nil
}
