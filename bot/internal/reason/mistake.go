package reason

import (
	"errors"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// MistakeError is an error for the player, who gets it as a private reply. It is
// never logged, since it may hold their text.
type MistakeError struct{ Reason }

func (e *MistakeError) Error() string { return "a player's mistake: " + string(e.Code) }

// Mistake returns a [*MistakeError].
func Mistake(r Reason) error { return &MistakeError{r} }

// Offensive refuses a slur or an obscenity without repeating it.
func Offensive() error { return Mistake(Reason{Code: "word.offensive"}) }

// IsMistake reports whether err is the player's own, and not a fault of the bot.
func IsMistake(err error) bool {
	_, mistake := errors.AsType[*MistakeError](err)
	_, badInput := errors.AsType[*lexicon.InputError](err)
	return mistake || badInput
}
