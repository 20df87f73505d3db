// Package find is the part of the rules that the daily hunt and the channel's
// hunt share.
package find

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Refuse returns the verdict for a word that cannot be found on the board.
func Refuse(lex *lexicon.Lexicon, p puzzle.Hunt, word string) (v game.Verdict, refused bool) {
	switch p.Judge(lex, word) {
	case puzzle.TooShort:
		return game.Refuse(chat.NoReaction, say.Text("{} is too short. Words have {} letters or more.", say.Word(word), say.Number(p.MinLetters))), true
	case puzzle.NotOnBoard:
		return game.Refuse(chat.NoReaction, say.Text("{} is not on the board.", say.Word(word))), true
	case puzzle.NotAWord:
		return game.Refuse(chat.Refused, say.Text("{} is not a word in the dictionary.", say.Word(word))), true
	}
	return game.Verdict{}, false
}

// Task states the rules of a board in one line.
func Task(p puzzle.Hunt) chat.Text {
	return say.Text("Find words of {} letters or more by joining neighbouring tiles, diagonals too, each tile once.", say.Number(p.MinLetters))
}

// TextBoard shows the board without a picture.
func TextBoard(p puzzle.Hunt) chat.Board {
	board := say.Board(p.Tiles)
	board.TextOnly = true
	return board
}

// Traced shows the board with a word drawn on it.
func Traced(p puzzle.Hunt, word string) chat.Board {
	return say.Board(p.Tiles, grid.Trace{Word: word, Found: true, Path: p.Path(word)})
}

// Missed returns the everyday words, longest first, that are neither found nor
// gone from the dictionary.
func Missed(lex *lexicon.Lexicon, p puzzle.Hunt, found func(word string) bool) []string {
	var missed []string
	for _, word := range p.Everyday {
		if !found(word) && lex.Contains(word) {
			missed = append(missed, word)
		}
	}
	return missed
}

// Latest lists the last few of the words that a player found.
func Latest(words []string, most int) chat.Plain {
	if len(words) <= most {
		return say.Words(words)
	}
	return "…, " + say.Words(words[len(words)-most:])
}
