package words

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const mostAmendments, mostListed = 1000, 30

// Amend answers /wordbot-admin allow and deny.
func (s *Shelf) Amend(tx *store.Tx, text string, allowed bool, now time.Time) (chat.Reply, error) {
	command := "/wordbot-admin deny"
	if allowed {
		command = "/wordbot-admin allow"
	}
	typed := lexicon.Fields(text)
	if len(typed) != 1 {
		return chat.Reply{}, say.Mistake("Name one word. Try {}", chat.Usage(command+" cord"))
	}
	word, err := game.ReadWord(s.base, command, typed[0])
	if err != nil {
		return chat.Reply{}, err
	}
	amendments, err := tx.Amendments()
	if err != nil {
		return chat.Reply{}, err
	}
	if len(amendments) >= mostAmendments && !slices.ContainsFunc(amendments, func(a store.Amendment) bool { return a.Word == word }) {
		return chat.Reply{}, say.Mistake("A group can allow or deny at most {}. For more, set WORDBOT_WORDS to a list of your own.", say.Count(mostAmendments, "word"))
	}
	if err := tx.Amend(store.Amendment{Word: word, Allowed: allowed}, now); err != nil {
		return chat.Reply{}, err
	}
	done := say.Text("{} no longer counts as a word here. From the next puzzle on, it stays out of puzzles, hints and recaps.", say.Word(word))
	if allowed {
		done = say.Text("{} now counts as a word here.", say.Word(word))
	}
	// The puzzles that were made ahead have to be made again.
	return chat.Private(done), tx.Wake(store.DailyTask, "", now)
}

// Describe lists a group's changes to the dictionary, for /wordbot-admin status.
func Describe(db store.Reader) ([]chat.Block, error) {
	amendments, err := db.Amendments()
	allow, deny := split(amendments)
	return append(list("Allowed", allow), list("Denied", deny)...), err
}

func list(title string, words []string) []chat.Block {
	if len(words) == 0 {
		return nil
	}
	text := say.Text(title+": {}", say.Words(words[:min(len(words), mostListed)]))
	if len(words) > mostListed {
		text = say.Text("{} and {} more", text, say.Number(len(words)-mostListed))
	}
	return []chat.Block{text}
}
