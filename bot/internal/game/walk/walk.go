// Package walk is a ladder in the making: the part of the rules that the daily
// ladder, the race and the relay share.
package walk

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxSteps keeps a ladder short enough for one message.
const maxSteps = 60

// Walk is the words played so far, from the puzzle's start.
type Walk struct {
	lex    *lexicon.Lexicon
	puzzle puzzle.Ladder
	steps  []game.Move
	hints  []game.Move
	gaveUp bool
}

// Resume returns the walk after moves that were accepted.
func Resume(lex *lexicon.Lexicon, p puzzle.Ladder, moves ...game.Move) *Walk {
	w := &Walk{lex: lex, puzzle: p}
	for _, m := range moves {
		w.Apply(m)
	}
	return w
}

// Apply makes a move without judging it, since the dictionary may have changed
// since it was accepted.
func (w *Walk) Apply(m game.Move) {
	switch m.Verb {
	case game.Guess:
		w.steps = append(w.steps, m)
	case game.Undo:
		w.steps = w.steps[:max(len(w.steps)-1, 0)]
	case game.Hint:
		w.hints = append(w.hints, m)
	case game.GiveUp:
		w.gaveUp = true
	}
}

// Play implements [game.Position].
func (w *Walk) Play(m game.Move) game.Verdict {
	verdict := w.judge(m)
	if verdict.Record != nil {
		w.Apply(*verdict.Record)
	}
	verdict.Halts = verdict.Refused || w.Finished()
	return verdict
}

func (w *Walk) judge(m game.Move) game.Verdict {
	switch {
	case w.Finished():
		return game.Refuse(chat.NoReaction, say.Text("This ladder is finished."))
	case m.Verb == game.Guess:
		return w.judgeGuess(m)
	case m.Verb == game.Hint:
		return w.hint(m)
	case m.Verb == game.GiveUp:
		return game.Accept(m, nil)
	case len(w.steps) == 0:
		return game.Refuse(chat.NoReaction, say.Text("There is no step to undo."))
	}
	return game.Accept(m, say.Text("Took back {}.", say.Word(w.Last())))
}

func (w *Walk) judgeGuess(m game.Move) game.Verdict {
	word, last := say.Word(m.Word), say.Word(w.Last())
	switch w.puzzle.Judge(w.lex, w.Last(), m.Word) {
	case puzzle.Unchanged:
		// No refusal, so that a whole ladder can be pasted with its first word.
		return game.Verdict{Says: say.Text("The ladder is at {} already. Change one letter.", last), Aside: true, Reaction: chat.Repeated}
	case puzzle.WrongLength:
		return game.Refuse(chat.NoReaction, say.Text("{} has {}, and this ladder's words have {}.",
			word, say.Count(utf8.RuneCountInString(m.Word), "letter"), say.Number(utf8.RuneCountInString(w.Last()))))
	case puzzle.TooManyChanges:
		return game.Refuse(chat.NoReaction, w.whyNoStep(m.Word))
	case puzzle.NotAWord:
		return game.Refuse(chat.Refused, say.Text("{} is not a word in the dictionary.", word))
	}
	if slices.Contains(w.Words(), m.Word) {
		return game.Refuse(chat.Repeated, say.Text("{} is in the ladder already. Undo to go back to it.", word))
	}
	if len(w.steps) >= maxSteps {
		return game.Refuse(chat.Refused, say.Text("A ladder has at most {}. Undo some to go on.", say.Count(maxSteps, "step")))
	}
	return game.Accept(m, chat.Text{word})
}

func (w *Walk) whyNoStep(word string) chat.Text {
	if w.puzzle.Flex {
		return say.Text("{} is more than one step from {}. Change, add or remove one letter.", say.Word(word), say.Word(w.Last()))
	}
	changed, last := 0, []rune(w.Last())
	for i, letter := range []rune(word) {
		if letter != last[i] {
			changed++
		}
	}
	return say.Text("{} changes {} of {}. Change just one.", say.Word(word), say.Count(changed, "letter"), say.Word(w.Last()))
}

// Subject implements [game.Position].
func (w *Walk) Subject() game.Subject {
	return game.Subject{Words: []string{w.puzzle.From, w.puzzle.To}}
}

// Words returns the ladder so far, the start included.
func (w *Walk) Words() []string {
	words := []string{w.puzzle.From}
	for _, step := range w.steps {
		words = append(words, step.Word)
	}
	return words
}

// Last returns the word that the next must follow.
func (w *Walk) Last() string {
	if len(w.steps) == 0 {
		return w.puzzle.From
	}
	return w.steps[len(w.steps)-1].Word
}

// Steps returns the guesses that stand. The caller must not change them.
func (w *Walk) Steps() []game.Move { return w.steps }

// OverPar returns how many more steps than par the ladder has.
func (w *Walk) OverPar() int { return len(w.steps) - w.puzzle.ParSteps() }

// Hints returns how many hints were given.
func (w *Walk) Hints() int { return len(w.hints) }

// Solved reports whether the goal was reached.
func (w *Walk) Solved() bool { return w.Last() == w.puzzle.To }

// Finished reports whether the ladder was solved or given up.
func (w *Walk) Finished() bool { return w.gaveUp || w.Solved() }
