// Package reason holds what a player is told, before any words are chosen: a
// code, and the facts that go with it. The catalogue has an entry for each code.
package reason

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Code names a message, such as "ladder.wrong_length".
type Code string

// Reason is a code with its facts, each of which fills the message's slot of the
// same name. A failed post's reason is stored, so the field tags are a storage format.
type Reason struct {
	Code Code `json:"code"`

	// Typed is the player's own text, not yet known to be a word.
	Typed string `json:"-"`
	// Word and Other are words or tiles of a puzzle.
	Word  string `json:"-"`
	Other string `json:"-"`
	Game  string `json:"-"` // a game's name
	// Count also chooses the message's plural form.
	Count  int `json:"-"`
	Limit  int `json:"-"`
	Row    int `json:"-"` // from 1
	Column int `json:"-"`

	// Channels are those in which something may be done.
	Channels []chat.ID `json:"-"`

	Player string        `json:"-"` // a user's id
	Wait   time.Duration `json:"-"`
	At     time.Time     `json:"-"`
	// Distant is set if At may be hours away.
	Distant bool   `json:"-"`
	Date    string `json:"date,omitempty"` // such as 2027-01-08

	// Detail is shown as it is, such as a command or the name of a permission.
	Detail string `json:"detail,omitempty"`
	// URL leads to the remedy.
	URL string `json:"url,omitempty"`
	// Text is English that came with the code, for a catalogue that lacks it.
	Text string `json:"text,omitempty"`
	// Fix is the player's own command put right, and Choices holds those that they may have meant.
	Fix     chat.Action   `json:"-"`
	Choices []chat.Option `json:"-"`
	// Draft is what an author typed for the Game, to be offered again in its form.
	Draft string `json:"-"`
	// Cause is a reason that the message quotes.
	Cause *Reason `json:"-"`
}

// Encode writes a reason for the database.
func (r Reason) Encode() string {
	encoded, _ := json.Marshal(r) // strings always encode
	return string(encoded)
}

// Decode reads what [Reason.Encode] wrote, or the English that format 1 holds instead.
func Decode(stored string) Reason {
	var r Reason
	if json.Unmarshal([]byte(stored), &r) != nil {
		return Reason{Text: stored}
	}
	return r
}

// MistakeError is an error for the player, who gets it as a private reply. It is
// never logged, since it may hold their text.
type MistakeError struct{ Reason }

func (e *MistakeError) Error() string { return "a player's mistake: " + string(e.Code) }

// Mistake returns a [*MistakeError].
func Mistake(r Reason) error { return &MistakeError{r} }

// Offensive refuses a slur or an obscenity without repeating it.
func Offensive() error { return Mistake(Reason{Code: "word.offensive"}) }

// Abusive refuses what reads as hate, a threat or abuse, without repeating it.
func Abusive() error { return Mistake(Reason{Code: "abuse.refused"}) }

// IsAboutAbuse reports whether the mistake is that of [Offensive] or [Abusive].
func (e *MistakeError) IsAboutAbuse() bool {
	return e.Code == "word.offensive" || e.Code == "abuse.refused"
}

// IsMistake reports whether err is the player's own, and not a fault of the bot.
func IsMistake(err error) bool {
	_, mistake := errors.AsType[*MistakeError](err)
	_, badInput := errors.AsType[*lexicon.InputError](err)
	return mistake || badInput
}

// UnlessAdmin returns a refusal as a mistake, or nil if the sender is an admin.
func UnlessAdmin(ctx context.Context, rights chat.Rights, refusal Reason) error {
	admin, err := rights.IsAdmin(ctx)
	if admin {
		return nil
	}
	return cmp.Or(err, Mistake(refusal))
}
