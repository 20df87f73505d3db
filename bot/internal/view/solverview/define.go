package solverview

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	maxEntries  = 4
	maxMeanings = 3    // for each entry
	meaningRoom = 2400 // characters for them all
)

// Definition says privately whether a word is accepted, how familiar it is, and what it means.
// On the page the word was tapped for its meaning, so that takes the first line.
func Definition(v *view.View, d solve.Definition) chat.Reply {
	lead, short, inflected := showStanding(v, d.Lex, d.Word), d.Short, d.IsInflectionOf(d.Short.Lemma)
	word, means := view.Word("word", d.Word), text.Plain("meaning", short.Text)
	switch {
	case short.Text == "":
	case v.OnPage && inflected:
		lead = v.Text("meaning.inflected", word, text.Plain("lemma", short.Lemma), means)
	case v.OnPage:
		lead = v.Text("meaning.line", word, means)
	case len(d.Entries) == 0:
		d.Entries = []solve.Entry{{Lemma: short.Lemma, Inflected: inflected, Part: short.Part, Meanings: []string{short.Text}}}
	}
	if v.OnPage && short.Text != "" {
		d.Entries = withoutMeaning(d.Entries, short.Text)
	}
	entries := showEntries(v, d)
	blocks := append([]chat.Block{lead}, entries...)
	if v.OnPage && short.Text == "" && len(entries) > 0 {
		blocks = slices.Concat(entries, []chat.Block{lead})
	}
	blocks = append(blocks, chat.Text{chat.Link{Text: v.String("define.link"), URL: view.Wiktionary(d.Lex, d.Written)}})
	if d.Unreadable {
		blocks = append(blocks, v.Note("define.unreadable"))
	}
	switch defined := len(entries) > 0 || short.Text != ""; {
	case defined && d.FromFreeDict:
		blocks = append(blocks, v.Note("define.source_freedict"))
	case defined:
		blocks = append(blocks, v.Note("define.source"))
	}
	return v.Private(blocks...)
}

// withoutMeaning leaves out what the first line has said, which may have been cut short.
func withoutMeaning(entries []solve.Entry, said string) (rest []solve.Entry) {
	for _, entry := range entries {
		entry.Meanings = slices.DeleteFunc(slices.Clone(entry.Meanings), func(m string) bool { return strings.HasPrefix(m, strings.TrimSuffix(said, "…")) })
		if len(entry.Meanings) > 0 {
			rest = append(rest, entry)
		}
	}
	return rest
}

func showStanding(v *view.View, lex *lexicon.Lexicon, defined string) chat.Text {
	id := "define.rare"
	switch familiarity := lex.Familiarity(defined); {
	case !lex.Contains(defined):
		return view.Sentences(v.Text("define.unknown", view.Word("word", defined)), closeSpellings(v, lex, defined))
	case lex.IsEveryday(defined):
		id = "define.everyday"
	case familiarity == lexicon.Familiar:
		id = "define.familiar"
	case familiarity == lexicon.Uncommon:
		id = "define.uncommon"
	}
	return v.Text(id, view.Word("word", defined))
}

// closeSpellings is a sentence to follow another, or nothing.
func closeSpellings(v *view.View, lex *lexicon.Lexicon, unknown string) chat.Text {
	near := lex.Suggest(unknown)
	if len(near) == 0 {
		return nil
	}
	return v.Text("define.did_you_mean", text.Span("words", v.Or(view.Each(near, view.ShownWord))))
}

func showEntries(v *view.View, d solve.Definition) (blocks []chat.Block) {
	room := meaningRoom
	for _, entry := range d.Entries[:min(len(d.Entries), maxEntries)] {
		text := entryHeading(v, d.Word, entry)
		for _, meaning := range entry.Meanings[:min(len(entry.Meanings), maxMeanings)] {
			text, room = append(text, chat.Plain("\n• "+meaning)), room-len(meaning)
		}
		if room < 0 {
			break
		}
		blocks = append(blocks, text)
	}
	return blocks
}

var partNames = map[string]string{
	"noun": "define.part.noun", "verb": "define.part.verb", "adjective": "define.part.adjective", "adverb": "define.part.adverb",
}

// entryHeading names the part of speech, and the headword if it is not the word as played.
func entryHeading(v *view.View, defined string, entry solve.Entry) chat.Text {
	id, named := partNames[entry.Part]
	switch {
	case !named:
		return chat.Text{chat.Strong(entry.Lemma)}
	case entry.Inflected:
		return v.Text("define.from_lemma", text.Plain("part", v.String(id)), view.WordList("lemma", []string{entry.Lemma}))
	case !strings.EqualFold(entry.Lemma, defined):
		// Accents tell apart the words that fold alike, such as côte and côté.
		return chat.Text{chat.Strong(v.String(id)), chat.Plain(" (" + entry.Lemma + ")")}
	}
	return chat.Text{chat.Strong(v.String(id))}
}
