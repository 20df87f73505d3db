package round

import (
	"encoding/json"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// replay is a position, with a count of the moves that led to it.
type replay struct {
	rules.Position // nil until the puzzle is read
	moves          int
	movesBy        map[rules.Player]int
	last           rules.Move
	revision       int // of the stored moves
	// unsaved is set while the position may hold moves that the database does not.
	unsaved bool
}

// start lays out the puzzle, unless that has been done.
func (r *replay) start(games Games, ref Ref, puzzle json.RawMessage) (err error) {
	if r.Position == nil {
		r.movesBy = map[rules.Player]int{}
		r.Position, err = games.Start(ref, puzzle)
	}
	return err
}

func (r *replay) apply(m rules.Move) {
	r.Apply(m)
	r.moves++
	r.movesBy[m.Player]++
	r.last = m
}

// resumeAt returns the index from which catchUp needs the stored moves.
func (r *replay) resumeAt() int { return max(r.moves-1, 0) }

// catchUp applies the stored moves that are new. They overlap the replay by one,
// which shows whether it still agrees with the database.
func (r *replay) catchUp(stored []store.Move) error {
	if r.moves > 0 {
		if len(stored) == 0 || stored[0].Word != r.last.Word || !stored[0].At.Equal(r.last.At) {
			return errStale
		}
		stored = stored[1:]
	}
	for _, m := range stored {
		r.apply(fromStore(m))
	}
	return nil
}

func fromStore(m store.Move) rules.Move {
	return rules.Move{Player: rules.Player(m.User), Verb: rules.Verb(m.Verb), Word: m.Word, At: m.At}
}

func toStore(moves []rules.Move) []store.Move {
	stored := make([]store.Move, len(moves))
	for i, m := range moves {
		stored[i] = store.Move{User: chat.ID(m.Player), Verb: string(m.Verb), Word: m.Word, At: m.At}
	}
	return stored
}
