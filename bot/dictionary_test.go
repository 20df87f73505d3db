package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func (r *rig) dictionary(words, language string) *lexicon.Lexicon {
	lex, err := lexicon.New(strings.Fields(words), nil, language)
	r.must(err)
	return lex
}

func (r *rig) changeDictionary(lex *lexicon.Lexicon) {
	r.options.Lexicon = lex
	r.restart()
}

func TestEveryGameCanBeWonAfterTheDictionaryChanges(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		ann.types(ownPuzzle(name))
		r.wait(countdown)
		r.changeDictionary(r.dictionary("кот кит", "ru"))
		words := answers(ann)
		for _, word := range words[:min(len(words), 8)] {
			ann.types("/guess "+word, "!✗", strings.ToUpper(word))
		}
		ann.types("/play stop")
		r.changeDictionary(lexicon.English())
		ann.types(ownPuzzle(name))
		r.changeDictionary(r.dictionary("кот кит", "ru"))
		r.wait(time.Hour)
		holds(r, r.posted("result", 2).Reply, strings.ToUpper(words[0]))
	})
}

func TestEveryDailyKeepsItsHintsAndAnswerWhenTheDictionaryChanges(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Daily, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		ann.types("/daily " + name)
		bob.types("/daily " + name)
		r.changeDictionary(r.dictionary("кот кит", "ru"))
		words := dailySubject(ann, name).Solutions[0]
		ann.types("/guess "+strings.Join(words, " "), "10 points")
		bob.types("/wordbot hint", "💡")
		bob.types("/wordbot hint", "Play "+strings.ToUpper(words[0]))
		bob.types("/wordbot giveup", strings.ToUpper(words[1]))
	})
}

func TestAnswerKeepsItsSpellingWhenTheLanguageChanges(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	for _, guess := range []string{"Bär BÄH mäh", "bar bah mah"} {
		r.changeDictionary(r.dictionary("bör bär bäh mäh", "de"))
		ann.types("/play relay bör mäh", "starting")
		r.changeDictionary(lexicon.English())
		ann.types("/guess "+guess, "BÖR>BÄR>BÄH>MÄH", "made it")
	}
}
