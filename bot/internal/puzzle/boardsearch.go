package puzzle

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// The search gives up after this many planted words, or once it has done this much
	// work. Trying a board costs the square of its number of tiles.
	maxPlantings, maxWork = 40, 12_000_000
	// A planted word is left after this many changes for each tile without a gain.
	patiencePerTile = 6
	// Once the board meets the rules, this many changes without a gain are enough.
	polishingPatience = 30
	// Before this many plantings, only a board with no blemish ends the search.
	minPlantings = 2
	// After this many plantings, overused words are allowed.
	plantingsWithoutOverused = 20
)

// boardTarget is what a board should be like.
type boardTarget struct {
	shape      boardShape
	minLetters int
	// allowed and ideal count the words to find.
	allowed, ideal span
	// overused holds the words that the board should not ask for.
	overused map[string]bool
}

// boardSearch plants a long word and then changes the other tiles one at a time,
// keeping each change that leaves the board no worse.
type boardSearch struct {
	boardTarget
	filter    wordFilter
	everyday  *lexicon.Lexicon // from [everydayWordsOf]
	bag       tileBag
	random    *rand.Rand
	cells     []grid.Cell // of the shape
	triesLeft int
}

func searchBoard(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, target boardTarget) (grid.Board, error) {
	s := &boardSearch{boardTarget: target, filter: newWordFilter(lex), everyday: everydayWordsOf(lex), random: random, cells: target.shape.cells()}
	allTries := maxWork / (len(s.cells) * len(s.cells))
	s.bag, s.triesLeft = newTileBag(s.filter, random), allTries
	if len(s.bag.long) == 0 {
		return grid.Board{}, ErrSmallDictionary
	}
	var best *appraisal
	for planting := 0; planting < maxPlantings && s.triesLeft > 0; planting++ {
		if planting == plantingsWithoutOverused || s.triesLeft < allTries/2 {
			s.overused = nil
		}
		word := s.bag.long[planting%len(s.bag.long)]
		if s.overused[strings.Join(word, "")] {
			continue
		}
		result, err := s.improve(ctx, word)
		if err != nil {
			return grid.Board{}, err
		}
		if result.faults == 0 && (best == nil || result.blemishes < best.blemishes) {
			best = &result
		}
		if best != nil && (best.blemishes == 0 || planting+1 >= minPlantings || s.triesLeft == 0) {
			return best.board, nil
		}
	}
	return grid.Board{}, ErrSmallDictionary
}

func (s *boardSearch) patience(a appraisal) int {
	if a.faults == 0 {
		return polishingPatience
	}
	return patiencePerTile * len(s.cells)
}

// improve returns the best board that it finds round one planted word.
func (s *boardSearch) improve(ctx context.Context, word []string) (appraisal, error) {
	tiles, free := s.bag.plant(s.random, s.shape, word)
	best, err := s.appraise(ctx, tiles, math.MaxInt)
	if err != nil {
		return appraisal{}, err
	}
	for stale := 0; best.cost() > 0 && stale < s.patience(best) && s.triesLeft > 0; stale++ {
		s.triesLeft--
		cell := s.pick(free, best.suspects)
		old := tiles[cell.Row][cell.Col]
		tiles[cell.Row][cell.Col] = s.bag.draw(s.random, best.crowded)
		changed, err := s.appraise(ctx, tiles, best.cost())
		switch {
		case err != nil:
			return appraisal{}, err
		case changed.cost() > best.cost():
			tiles[cell.Row][cell.Col] = old
			continue
		case changed.cost() < best.cost():
			stale = 0
		}
		best = changed
	}
	return best, nil
}

// pick chooses the tile to change: a suspect half the time, if that one is free.
func (s *boardSearch) pick(free, suspects []grid.Cell) grid.Cell {
	if len(suspects) > 0 && s.random.IntN(2) == 0 {
		if cell := suspects[s.random.IntN(len(suspects))]; slices.Contains(free, cell) {
			return cell
		}
	}
	return free[s.random.IntN(len(free))]
}
