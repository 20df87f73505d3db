package view

import (
	"net/url"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/ladders"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// ladderBlock shows words as a ladder, with each step's new letter set apart and the rare words marked.
func ladderBlock(lex *lexicon.Lexicon, path []string) chat.Ladder {
	rungs := make([]chat.Rung, len(path))
	for i, w := range path {
		rungs[i] = step(path[max(i-1, 0)], w)
		if lex.Familiarity(w) >= lexicon.Uncommon {
			rungs[i].Rare, rungs[i].URL = true, wiktionary(lex, w)
		}
	}
	return chat.Ladder{Rungs: rungs}
}

// step shows a word with the letter set apart that it has and previous lacks.
func step(previous, next string) chat.Rung {
	letters := []rune(strings.ToUpper(next))
	at, found := ladders.NewLetter(previous, next)
	if !found {
		return chat.Rung{Head: string(letters)}
	}
	return chat.Rung{Head: string(letters[:at]), Changed: string(letters[at]), Tail: string(letters[at+1:])}
}

// wiktionary returns the address of a word's entry.
func wiktionary(lex *lexicon.Lexicon, entry string) string {
	if language, builtIn := lex.BuiltInLanguage(); builtIn {
		site := "https://" + language.Code() + ".wiktionary.org"
		if language.Code() == "en" {
			return site + "/wiki/" + url.PathEscape(entry)
		}
		// A search opens the word's page if there is one, which an inflection may lack.
		return site + "/w/index.php?search=" + url.QueryEscape(lex.Spelling(entry))
	}
	// Folding may have dropped a capital or an accent, which a search forgives.
	return "https://en.wiktionary.org/w/index.php?search=" + url.QueryEscape(entry)
}

func (s scene) ladderTask(p puzzle.Ladder) chat.Text {
	id := "ladder.task"
	if p.Flex {
		id = "ladder.flex_task"
	}
	return s.Text(id, word("from", p.From), word("to", p.To), number("par", p.ParSteps()))
}

// ladderPuzzle presents a puzzle with its picture.
func (s scene) ladderPuzzle(p puzzle.Ladder) []chat.Block {
	return []chat.Block{s.ladderTask(p), s.pictured(ladders.Attempt{Puzzle: p})}
}

// pictured is [scene.ladderSoFar] with a picture.
func (s scene) pictured(a ladders.Attempt) chat.Ladder {
	shown := s.ladderSoFar(a)
	shown.Pictured = true
	return shown
}

// ladderState is the state of any ladder game.
type ladderState interface {
	rules.State
	Ladder() ladders.Attempt
}

// withLadder adds to a look what all ladder games have in common.
func withLadder(look Look) Look {
	look.play = ladderPlay
	look.brief = on(func(s scene, l ladderState) []chat.Block {
		return []chat.Block{s.ladderSoFar(l.Ladder()), s.ladderNext(l.Ladder())}
	})
	look.finish = func(state rules.State) string {
		if a := state.(ladderState).Ladder(); len(a.Steps) > 0 && a.BesideGoal() {
			return a.Puzzle.To
		}
		return ""
	}
	return look
}

// ladderSoFar shows the words played, and the goal if it is still ahead.
func (s scene) ladderSoFar(a ladders.Attempt) chat.Ladder {
	shown := ladderBlock(s.words.Lexicon, a.Words())
	if !a.Solved() {
		shown.Goal, shown.Blanks = strings.ToUpper(a.Puzzle.To), max(-a.OverPar()-1, 1)
	}
	if a.BesideGoal() {
		shown.Blanks = 0
	}
	return shown
}

// ladderInPlay shows an unfinished ladder and says what to do next.
func (s scene) ladderInPlay(a ladders.Attempt) []chat.Block {
	if len(a.Steps) == 0 {
		return []chat.Block{s.ladderNext(a), s.pictured(a)}
	}
	return []chat.Block{s.pictured(a), s.ladderNext(a)}
}

func (s scene) ladderNext(a ladders.Attempt) chat.Text {
	if len(a.Steps) == 0 {
		return s.ladderTask(a.Puzzle)
	}
	next := s.Text("ladder.go_on", word("word", a.Last()))
	if a.BesideGoal() {
		next = s.Text("ladder.finish", word("word", a.Puzzle.To), number("steps", len(a.Steps)+1))
	}
	return sentences(s.Text("ladder.so_far", count(len(a.Steps)), number("par", a.Puzzle.ParSteps())), next)
}

// ladderScore writes a solved ladder's length against par.
func (v *View) ladderScore(a ladders.Attempt) chat.Text {
	steps := number("steps", len(a.Steps))
	switch over := a.OverPar(); {
	case over < 0:
		return v.Text("ladder.score.under", steps, count(-over))
	case over > 0:
		return v.Text("ladder.score.over", steps, count(over))
	}
	return v.Text("ladder.score.par", steps)
}

func (v *View) progress(p ladders.Progress) string {
	return v.String([...]string{ladders.Closer: "ladder.closer", ladders.Level: "ladder.level", ladders.Further: "ladder.further"}[p])
}
