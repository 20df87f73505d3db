package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/meaning"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/text"
)

// SceneOf returns the scene in which everyone is shown an overview.
func (v *View) SceneOf(o round.Overview) Scene {
	s := Scene{View: v, Words: o.Words, Cleared: o.Cleared, InPublic: true, Live: o.Live}
	if !o.Cleared {
		s.Live = append(slices.Clip(s.Live), o.State.Subject())
	}
	return s
}

// Explained fills a slot with a word, followed by its meaning if that may be shown unasked.
func (s Scene) Explained(name, word string) text.Slot {
	return text.Span(name, s.explained(ShownWord(word), word))
}

// ExplainedList is [WordList] with the meaning of the first word.
func (s Scene) ExplainedList(name string, list []string) text.Slot {
	shown := Each(list, func(word string) chat.Text { return chat.Text{chat.Plain(strings.ToUpper(word))} })
	shown[0] = s.explained(shown[0], list[0])
	return text.Span(name, text.Join(", ", shown...))
}

func (s Scene) explained(shown chat.Span, word string) chat.Text {
	if means := meaning.Unasked(s.Words, s.Live, word); means != "" {
		return s.Text("meaning.aside", text.Span("word", shown), text.Plain("meaning", means))
	}
	return chat.Text{shown}
}

// ExplainRungs adds a line under the last ladder with the meanings of the first rare rungs. Of a
// ladder that is still being built, only the newest rung is explained.
func (s Scene) ExplainRungs(blocks []chat.Block) []chat.Block {
	const maxTried, maxExplained = 6, 2
	var rare []string
	last := 0
	for i, block := range blocks {
		ladder, isLadder := block.(chat.Ladder)
		if !isLadder {
			continue
		}
		last = i
		for at, rung := range ladder.Rungs {
			if !rung.Rare || len(rare) == maxTried || ladder.Goal != "" && at < len(ladder.Rungs)-1 {
				continue
			}
			if word, err := s.Words.Word(rung.Word()); err == nil && !slices.Contains(rare, word) {
				rare = append(rare, word)
			}
		}
	}
	var lines []chat.Text
	for _, word := range rare {
		if means := meaning.Unasked(s.Words, s.Live, word); means != "" && len(lines) < maxExplained {
			lines = append(lines, s.Text("meaning.line", Word("word", word), text.Plain("meaning", means)))
		}
	}
	if lines == nil {
		return blocks
	}
	ladder := blocks[last].(chat.Ladder)
	ladder.Explained = true
	return slices.Concat(blocks[:last], []chat.Block{ladder, chat.Note(text.Join(" · ", lines...))}, blocks[last+1:])
}
