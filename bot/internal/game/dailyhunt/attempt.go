package dailyhunt

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/find"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
)

const (
	fullPoints = 10
	// streakShare is the part of the everyday words that keeps a streak: a quarter.
	streakShare = 4
)

type attempt struct {
	daily
	everyday, bonus []string       // in the order found
	hints           map[string]int // how many were given for each word
	hintedAt        string         // the word of the latest hint
	gaveUp          bool
}

func (a *attempt) apply(m game.Move) {
	switch {
	case m.Verb == game.GiveUp:
		a.gaveUp = true
	case m.Verb == game.Hint:
		a.hints[m.Word]++
		a.hintedAt = m.Word
	case a.puzzle.IsEveryday(m.Word):
		a.everyday = append(a.everyday, m.Word)
	default:
		a.bonus = append(a.bonus, m.Word)
	}
}

func (a *attempt) has(word string) bool {
	return slices.Contains(a.everyday, word) || slices.Contains(a.bonus, word)
}

func (a *attempt) complete() bool { return len(a.everyday) == len(a.puzzle.Everyday) }

func (a *attempt) finished() bool { return a.gaveUp || a.complete() }

func (a *attempt) Subject() game.Subject { return game.Subject{Tiles: a.puzzle.Tiles} }

func (a *attempt) Play(m game.Move) game.Verdict {
	verdict := a.judge(m)
	if verdict.Record != nil {
		a.apply(*verdict.Record)
	}
	verdict.Halts = a.finished()
	return verdict
}

func (a *attempt) judge(m game.Move) game.Verdict {
	switch {
	case a.finished():
		return game.Refuse(chat.NoReaction, say.Text("This hunt is finished."))
	case m.Verb == game.GiveUp:
		return game.Accept(m, nil)
	case m.Verb == game.Hint:
		return a.hint(m)
	case m.Verb == game.Undo:
		return game.Refuse(chat.NoReaction, say.Text("A hunt has nothing to undo: no word costs you anything."))
	case a.has(m.Word):
		return game.Refuse(chat.Repeated, say.Text("You have already found {}.", say.Word(m.Word)))
	}
	if verdict, refused := find.Refuse(a.lex, a.puzzle, m.Word); refused {
		return verdict
	}
	if !a.puzzle.IsEveryday(m.Word) {
		return game.Accept(m, say.Text("{} (bonus)", say.Word(m.Word)))
	}
	return game.Accept(m, chat.Text{say.Word(m.Word)})
}

// hint first says where a word starts, then gives it. Asking again is free.
func (a *attempt) hint(m game.Move) game.Verdict {
	if m.Word = a.hintedAt; m.Word == "" || a.has(m.Word) {
		m.Word = a.puzzle.Everyday[slices.IndexFunc(a.puzzle.Everyday, func(word string) bool { return !a.has(word) })]
	}
	word := say.Text("💡 Play {}.", say.Word(m.Word))
	path := a.puzzle.Path(m.Word)
	switch given := a.hints[m.Word]; {
	case given == 0 && path != nil:
		return game.Accept(m, a.whereToLook(m.Word, path[0]))
	case given <= 1:
		return game.Accept(m, word)
	}
	return game.Verdict{Says: word}
}

func (a *attempt) whereToLook(word string, start grid.Cell) chat.Text {
	return say.Text("💡 A word of {} starts at the {} in row {}, column {}. Another hint gives it. A hinted word earns no points.",
		say.Count(utf8.RuneCountInString(word), "letter"), say.Word(a.puzzle.Tiles[start.Row][start.Col]), say.Number(start.Row+1), say.Number(start.Col+1))
}

func (a *attempt) Verbs() []game.Verb {
	if a.finished() {
		return nil
	}
	return []game.Verb{game.Guess, game.Hint, game.GiveUp}
}

func (a *attempt) Outcome() game.Outcome {
	unaided := 0
	for _, word := range a.everyday {
		if a.hints[word] == 0 {
			unaided++
		}
	}
	total := len(a.puzzle.Everyday)
	return game.Outcome{Finished: a.finished(), KeepsStreak: len(a.everyday)*streakShare >= total, Points: fullPoints * unaided / total}
}

func (a *attempt) Summary() chat.Text {
	filled := 5 * len(a.everyday) / len(a.puzzle.Everyday)
	bar := strings.Repeat("🟦", filled) + strings.Repeat("⬜", 5-filled)
	text := say.Text("{} {} of {}", chat.Plain(bar), say.Number(len(a.everyday)), say.Count(len(a.puzzle.Everyday), "word"))
	if len(a.bonus) > 0 {
		text = say.Text("{}, {} bonus", text, say.Number(len(a.bonus)))
	}
	if len(a.hints) > 0 {
		text = say.Text("{}, {} hinted", text, say.Number(len(a.hints)))
	}
	return text
}
