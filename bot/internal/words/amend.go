package words

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const maxAmendments = 1000

// Amend allows or denies the one word in text, and returns it folded. It is a mistake if that changes nothing.
func Amend(tx *store.Tx, d Dictionary, text string, allowed bool, now time.Time) (word string, err error) {
	typed := Split(text)
	if len(typed) != 1 {
		command := "/wordbot-admin deny"
		if allowed {
			command = "/wordbot-admin allow"
		}
		return "", reason.Mistake(reason.Reason{Code: "words.name_one", Detail: command})
	}
	if word, err = Read(d.base, typed[0], "cord"); err != nil {
		return "", err
	}
	if allowed && d.Abusive(word) {
		return "", reason.Abusive()
	}
	amendments, err := tx.Amendments()
	if err != nil {
		return "", err
	}
	earlier := slices.IndexFunc(amendments, func(a store.Amendment) bool { return a.Word == word })
	switch {
	case allowed && (earlier < 0 && d.base.Contains(word) || earlier >= 0 && amendments[earlier].Allowed):
		return "", reason.Mistake(reason.Reason{Code: "words.already_allowed", Word: word})
	case !allowed && earlier >= 0 && !amendments[earlier].Allowed:
		return "", reason.Mistake(reason.Reason{Code: "words.already_denied", Word: word})
	}
	if len(amendments) >= maxAmendments && earlier < 0 {
		return "", reason.Mistake(reason.Reason{Code: "words.too_many", Limit: maxAmendments})
	}
	if err := tx.Amend(store.Amendment{Word: word, Allowed: allowed}, now); err != nil {
		return "", err
	}
	// The puzzles that were made ahead have to be made again.
	return word, tx.Wake(store.DailyTask, "", now)
}

// Amendments returns the words that a group has allowed and denied.
func Amendments(db store.Reader) (allowed, denied []string, err error) {
	amendments, err := db.Amendments()
	for _, a := range amendments {
		if a.Allowed {
			allowed = append(allowed, a.Word)
		} else {
			denied = append(denied, a.Word)
		}
	}
	return allowed, denied, err
}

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
	case d.Abusive(word):
		return "", reason.Abusive()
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
