package walk

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxOwnSteps leaves room to stray in a ladder of the players' own choosing.
const maxOwnSteps = maxSteps / 2

// Examples lists options that the ladder games take.
func Examples() []string { return []string{"easy", "hard", "5 letters", "flex", "2m", "cold warm"} }

// Make reads the options of the named ladder game and returns its puzzle.
func Make(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, name, text string) (puzzle.Ladder, game.Options, error) {
	o, err := readOptions(name, text)
	switch {
	case err != nil:
		return puzzle.Ladder{}, o, err
	case o.Secret || o.Size != 0:
		return puzzle.Ladder{}, o, say.Mistake("A ladder game has no board size and no secret option. Try {}", chat.Usage("/play "+name+" hard 5 letters"))
	case o.Own != "":
		p, err := makeOwn(ctx, lex, name, o)
		return p, o, err
	}
	p, err := puzzle.NewLadder(ctx, lex, random, puzzle.LadderSpec{Difficulty: o.Difficulty, Letters: o.Letters, Flex: o.Flex})
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		err = say.Mistake("The dictionary has too few everyday words for such a ladder. Try other options, or your own ends, as in {}", ownExample(name))
	}
	return p, o, err
}

func ownExample(name string) chat.Usage { return chat.Usage("/play " + name + " cold warm") }

// readOptions lets an option's word be an end, as in "cold hard" or "easy hard".
func readOptions(name, text string) (game.Options, error) {
	o, err := game.ParseOptions(name, text)
	words := lexicon.Fields(strings.ToLower(text))
	if err != nil || len(words) < 2 || strings.ContainsAny(words[0]+words[1], "0123456789") {
		return o, err
	}
	isDifficulty := func(word string) bool { return word == "easy" || word == "hard" }
	if len(lexicon.Fields(o.Own)) == 1 && len(words[0]) == len(words[1]) || isDifficulty(words[0]) && isDifficulty(words[1]) {
		o, err = game.ParseOptions(name, strings.Join(words[2:], " "))
		o.Own = strings.TrimSpace(words[0] + " " + words[1] + " " + o.Own)
	}
	return o, err
}

func makeOwn(ctx context.Context, lex *lexicon.Lexicon, name string, o game.Options) (puzzle.Ladder, error) {
	ends := lexicon.Fields(strings.ToLower(o.Own))
	if len(ends) == 4 && ends[0] == "from" {
		ends = ends[1:]
	}
	if len(ends) == 3 && ends[1] == "to" {
		ends = slices.Delete(ends, 1, 2)
	}
	if len(ends) != 2 {
		return puzzle.Ladder{}, say.Mistake("{} is neither an option nor the two ends of a ladder. Try {} or {}",
			say.Quote(o.Own), chat.Usage("/play "+name+" hard 5 letters 2m"), ownExample(name))
	}
	for i, typed := range ends {
		word, err := lex.Word(typed)
		if err != nil || !lex.Contains(word) {
			return puzzle.Ladder{}, say.Mistake("{} is not a word in the dictionary. Try {}", say.Quote(typed), ownExample(name))
		}
		ends[i] = word
	}
	from, to := say.Word(ends[0]), say.Word(ends[1])
	if ends[0] == ends[1] {
		return puzzle.Ladder{}, say.Mistake("A ladder needs two different words. Try {}", ownExample(name))
	}
	if !o.Flex && len([]rune(ends[0])) != len([]rune(ends[1])) {
		return puzzle.Ladder{}, say.Mistake("{} and {} have different lengths. Add {} to let a step add or remove a letter.", from, to, chat.Code("flex"))
	}
	p, err := puzzle.LadderBetween(ctx, lex, ends[0], ends[1], o.Flex)
	switch {
	case errors.Is(err, puzzle.ErrNoLadder):
		err = say.Mistake("No ladder joins {} and {}, so that game has no answer.", from, to)
	case err == nil && p.ParSteps() > maxOwnSteps:
		err = say.Mistake("Par from {} to {} is {}, and a game allows at most {}.", from, to, say.Count(p.ParSteps(), "step"), say.Number(maxOwnSteps))
	}
	return p, err
}
