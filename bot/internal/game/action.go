package game

import (
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// MaxWords is the most words in any guess.
	MaxWords = 100
	// MaxMoves bounds what one player can store in one puzzle.
	MaxMoves = 2000
	// mostRefusalsShown keeps the answer to a long guess short.
	mostRefusalsShown = 5
)

// Action is what one command asks for: a move, or a guess of several words.
type Action struct {
	Player chat.ID
	Verb   Verb
	Words  []string
	At     time.Time
}

// NewAction reads a request's move. Its errors are for the player.
func NewAction(lex *lexicon.Lexicon, r chat.Request, verb Verb) (a Action, err error) {
	a = Action{Player: r.User, Verb: verb, At: r.Sent}
	if verb == Guess {
		a.Words, err = readWords(lex, r.Text)
	}
	return a, err
}

func readWords(lex *lexicon.Lexicon, text string) ([]string, error) {
	words := lexicon.Fields(text)
	if len(words) == 0 {
		return nil, say.Mistake("A guess needs a word. Try {}", chat.Usage("/guess cord"))
	}
	if len(words) > MaxWords {
		return nil, TooManyWords(MaxWords)
	}
	for i, typed := range words {
		word, err := ReadWord(lex, "/guess", typed)
		if err != nil {
			return nil, err
		}
		words[i] = word
	}
	return words, nil
}

// ReadWord folds one word of a command. Its errors are for the player.
func ReadWord(lex *lexicon.Lexicon, command, typed string) (string, error) {
	word, err := lex.Word(typed)
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		return "", say.InputMistake(command, &lexicon.InputError{Piece: bad.Piece, Problem: bad.Problem, Example: "cord"})
	}
	if lex.Offensive(word) {
		return "", say.Offensive()
	}
	return word, err
}

// TooManyWords is the mistake of a guess that is too long.
func TooManyWords(most int) error {
	return say.Mistake("A guess holds at most {} here, so none of these was played. Send them a few at a time.", say.Count(most, "word"))
}

// Turn is what came of an action.
type Turn struct {
	Verdicts []Verdict
	// Untried holds the words that were not reached.
	Untried []string
}

// Take plays an action. It stops early when a verdict halts it, or when goOn,
// which may be nil, returns false for one.
func Take(p Position, a Action, goOn func(Verdict) bool) Turn {
	words := a.Words
	if a.Verb != Guess {
		words = []string{""}
	}
	var turn Turn
	for i, word := range words {
		verdict := p.Play(Move{Player: a.Player, Verb: a.Verb, Word: word, At: a.At})
		turn.Verdicts = append(turn.Verdicts, verdict)
		if goOn != nil && !goOn(verdict) || verdict.Halts {
			turn.Untried = words[i+1:]
			break
		}
	}
	return turn
}

// Moves returns the moves to store.
func (t Turn) Moves() []Move {
	var moves []Move
	for _, v := range t.Verdicts {
		if v.Record != nil {
			moves = append(moves, *v.Record)
		}
	}
	return moves
}

// Feedback tells the player what became of each part of their action.
func (t Turn) Feedback() []chat.Block {
	var accepted chat.Text
	var remarks []chat.Block
	refusals := 0
	for _, v := range t.Verdicts {
		switch {
		case len(v.Says) == 0 || v.Aside && len(t.Verdicts) > 1:
		case v.Refused:
			if refusals++; refusals <= mostRefusalsShown {
				remarks = append(remarks, say.Text("✗ {}", v.Says))
			}
		case v.Record == nil || v.Record.Verb != Guess:
			remarks = append(remarks, v.Says)
		case accepted == nil:
			accepted = say.Text("✓ {}", v.Says)
		default:
			accepted = append(accepted, chat.Plain(", "), v.Says)
		}
	}
	if refusals > mostRefusalsShown {
		remarks = append(remarks, say.Note("{} more refused.", say.Number(refusals-mostRefusalsShown)))
	}
	if len(t.Untried) > 0 {
		remarks = append(remarks, say.Note("{} after that went unplayed.", say.Count(len(t.Untried), "word")))
	}
	if accepted == nil {
		return remarks
	}
	return append([]chat.Block{accepted}, remarks...)
}

// CheckRoom refuses an action by a player who has stored too many moves. Giving
// up always works.
func CheckRoom(a Action, stored int) error {
	if stored < MaxMoves || a.Verb == GiveUp {
		return nil
	}
	return say.Mistake("A player has at most {} in one puzzle. {} ends yours.", say.Count(MaxMoves, "move"), chat.Usage("/wordbot giveup"))
}
