package words

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// The most suggestions that wait in a group, which all fit one message as buttons, and from one player.
const maxSuggestions, maxOwnSuggestions = 20, 5

// Suggest puts the one word in text before the group's admins, and returns it folded.
func Suggest(tx *store.Tx, d Dictionary, user chat.ID, text string, now time.Time) (word string, err error) {
	typed := Split(text)
	if len(typed) != 1 {
		return "", reason.Mistake(reason.Reason{Code: "words.name_one", Detail: "/wordbot suggest"})
	}
	if word, err = Read(d.Lexicon, typed[0], "yeet"); err != nil {
		return "", err
	}
	waiting, err := tx.Suggestions()
	own := slices.DeleteFunc(slices.Clone(waiting), func(s store.Suggestion) bool { return s.User != user })
	switch {
	case err != nil:
		return "", err
	case d.Contains(word):
		return "", reason.Mistake(reason.Reason{Code: "words.already_allowed", Word: word})
	case d.Unwanted(word):
		return "", reason.Mistake(reason.Reason{Code: "suggest.denied", Word: word})
	case slices.ContainsFunc(waiting, func(s store.Suggestion) bool { return s.Word == word }):
		return "", reason.Mistake(reason.Reason{Code: "suggest.already", Word: word})
	case len(own) >= maxOwnSuggestions:
		return "", reason.Mistake(reason.Reason{Code: "suggest.too_many_own", Limit: maxOwnSuggestions})
	case len(waiting) >= maxSuggestions:
		return "", reason.Mistake(reason.Reason{Code: "suggest.too_many", Limit: maxSuggestions})
	}
	return word, tx.Suggest(store.Suggestion{Word: word, User: user}, now)
}
