package solve

import (
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// withLadderFix adds to a parser's complaint the player's own text put right, if a small change does that.
func withLadderFix(lex *lexicon.Lexicon, text string, err error) error {
	bad, ok := errors.AsType[*lexicon.InputError](err)
	if !ok {
		return err
	}
	fixed := text + " flex"
	option := reason.Nearest(bad.Piece, []string{"all", "everyday", "flex", "strict", "via", "avoid", "using"})
	if at := strings.LastIndex(text, bad.Piece); bad.Code == "option_unknown" && option != "" && at >= 0 {
		fixed = text[:at] + option + text[at+len(bad.Piece):]
	} else if bad.Code != "lengths_differ" {
		return err
	}
	q, stillBad := ladder.Parse(lex, fixed)
	if stillBad != nil {
		return err
	}
	bad.Example = q.String()
	return &FixableError{bad}
}

// FixableError is a mistake whose example is the player's own text put right.
type FixableError struct{ *lexicon.InputError }

func (e *FixableError) Unwrap() error { return e.InputError }
