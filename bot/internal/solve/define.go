package solve

import (
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	mostEntries  = 4
	mostMeanings = 3    // for each entry
	meaningRoom  = 2400 // characters for them all
)

// Define says privately whether a word is accepted, how familiar it is, and
// what it means.
func Define(lex *lexicon.Lexicon, meanings *wordnet.Dictionary, text string) (chat.Reply, error) {
	word, err := wordToDefine(lex, text)
	if err != nil {
		return chat.Reply{}, err
	}
	defined, note := explain(lex, meanings, word)
	link := chat.Text{chat.Link{Text: "Look it up on Wiktionary", URL: say.Wiktionary(lex, word)}}
	blocks := slices.Concat([]chat.Block{standing(lex, word)}, defined, []chat.Block{link})
	if note != nil {
		blocks = append(blocks, note)
	}
	return chat.Private(blocks...), nil
}

// explain returns the meanings, and a note on their source if there is any to
// make. Only the operator can mend WordNet, so its faults fail no request.
func explain(lex *lexicon.Lexicon, meanings *wordnet.Dictionary, word string) ([]chat.Block, chat.Note) {
	if lex.Language() != "en" {
		return nil, nil
	}
	entries, err := meanings.Lookup(word)
	if err != nil {
		return nil, say.Note("The meanings could not be read. {} on the server says why.", chat.Code("wordbot doctor"))
	}
	defined := showEntries(lex, word, entries)
	if len(defined) == 0 {
		return nil, nil
	}
	return defined, say.Note("Meanings from Princeton University's WordNet.")
}

func wordToDefine(lex *lexicon.Lexicon, text string) (string, error) {
	typed := lexicon.Fields(strings.TrimRight(text, "?!. "))
	if say.NamesOffensive(lex, text) {
		return "", say.Offensive()
	}
	if len(typed) != 1 {
		return "", say.Mistake("Name one word to define. Try {}", chat.Usage("/wordbot define ladder"))
	}
	word, err := lex.Word(typed[0])
	if e, ok := errors.AsType[*lexicon.InputError](err); ok {
		e.Example = "ladder"
	}
	switch {
	case err != nil:
		return "", mistake(lex, "/wordbot define", err)
	case lex.Offensive(word):
		return "", say.Offensive()
	}
	return word, nil
}

func standing(lex *lexicon.Lexicon, word string) chat.Text {
	pattern := "{} is accepted. It is a rare word."
	switch familiarity := lex.Familiarity(word); {
	case !lex.Contains(word):
		return sentences(say.Text("{} is not in the dictionary, so games do not accept it.", say.Word(word)), closeSpellings(lex, word))
	case lex.IsEveryday(word):
		pattern = "{} is accepted. It is an everyday word, the kind that puzzles are made of."
	case familiarity == lexicon.Familiar:
		pattern = "{} is accepted. It is a familiar word, though not an everyday one."
	case familiarity == lexicon.Uncommon:
		pattern = "{} is accepted. It is an uncommon word."
	}
	return say.Text(pattern, say.Word(word))
}

func showEntries(lex *lexicon.Lexicon, word string, entries []wordnet.Entry) (blocks []chat.Block) {
	room := meaningRoom
	for _, entry := range entries {
		meanings := slices.DeleteFunc(entry.Meanings, func(meaning string) bool { return say.NamesOffensive(lex, meaning) })
		if len(meanings) == 0 || lex.Offensive(entry.Lemma) {
			continue
		}
		text := say.Text("{}", chat.Strong(entry.Part))
		if entry.Lemma != word {
			text = append(text, say.Text(", from {}", say.Words([]string{entry.Lemma})))
		}
		for _, meaning := range meanings[:min(len(meanings), mostMeanings)] {
			text, room = append(text, chat.Plain("\n• "+meaning)), room-len(meaning)
		}
		if room < 0 || len(blocks) == mostEntries {
			break
		}
		blocks = append(blocks, text)
	}
	return blocks
}
