package puzzle

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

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
	// From this planting on, a board that meets the rules will do.
	fussyPlantings = 2

	// What a flaw costs, against 1 for each word too many or too few.
	idleTileCost  = 3
	unwelcomeCost = 6

	// An ideal board has at most one inflected word in this many.
	wordsPerInflection = 3
)

// boardSearch plants a long word and then changes the other tiles one at a time,
// keeping each change that leaves the board no worse.
type boardSearch struct {
	lex            *lexicon.Lexicon
	taste          taste
	bag            tileBag
	random         *rand.Rand
	spec           HuntSpec
	allowed, ideal span
	triesLeft      int
}

// appraisal is how a board measures up.
type appraisal struct {
	board     grid.Board
	faults    int // against the rules
	blemishes int // against the ideal
	crowded   bool
	suspects  []grid.Cell // the tiles most worth changing
}

func (a appraisal) cost() int { return 2*a.faults + a.blemishes }

func (a appraisal) patience() int {
	if a.faults == 0 {
		return polishingPatience
	}
	return patiencePerTile * a.board.Rows() * a.board.Cols()
}

func searchBoard(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, spec HuntSpec) (grid.Board, error) {
	tiles := spec.Size * spec.Size
	s := &boardSearch{lex: lex, taste: tasteFor(lex), random: random, spec: spec, triesLeft: maxWork / (tiles * tiles)}
	s.bag = newTileBag(lex, s.taste, random)
	s.allowed, s.ideal = spec.spans()
	if len(s.bag.long) == 0 {
		return grid.Board{}, ErrSmallDictionary
	}
	var lawful *appraisal
	for planting := 0; planting < maxPlantings && s.triesLeft > 0; planting++ {
		result, err := s.improve(ctx, s.bag.long[planting%len(s.bag.long)])
		if err != nil {
			return grid.Board{}, err
		}
		if result.faults == 0 && (lawful == nil || result.blemishes < lawful.blemishes) {
			lawful = &result
		}
		if lawful != nil && (lawful.blemishes == 0 || planting+1 >= fussyPlantings || s.triesLeft == 0) {
			return lawful.board, nil
		}
	}
	return grid.Board{}, ErrSmallDictionary
}

// improve returns the best board that it finds round one planted word.
func (s *boardSearch) improve(ctx context.Context, word []string) (appraisal, error) {
	tiles, free := s.bag.plant(s.random, s.spec.Size, word)
	best, err := s.appraise(ctx, tiles, math.MaxInt)
	if err != nil {
		return appraisal{}, err
	}
	for stale := 0; best.cost() > 0 && stale < best.patience() && s.triesLeft > 0; stale++ {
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

// appraise measures a board. It stops counting once the cost is over ceiling.
func (s *boardSearch) appraise(ctx context.Context, tiles [][]string, ceiling int) (appraisal, error) {
	if err := ctx.Err(); err != nil {
		return appraisal{}, err
	}
	board, err := grid.NewBoard(tiles)
	if err != nil {
		return appraisal{}, err
	}
	entries, err := wordsOn(ctx, s.lex, board, grid.Diagonal, s.spec.MinLetters)
	if err != nil {
		return appraisal{}, err
	}
	entries = keepEveryday(s.lex, entries)
	a := appraisal{board: board, crowded: len(entries) > s.ideal.most, suspects: idleTiles(s.spec.Size, entries)}
	a.faults = s.allowed.missedBy(len(entries)) + idleTileCost*len(a.suspects)
	inflections := 0
	for _, entry := range entries {
		if s.taste.isInflection(entry.Word) {
			inflections++
		}
	}
	a.blemishes = s.ideal.missedBy(len(entries)) + max(inflections-len(entries)/wordsPerInflection, 0)

	for _, unwanted := range []*lexicon.Lexicon{s.lex.OffensiveWords(), s.taste.unwelcome} {
		if unwanted == nil || a.cost() > ceiling {
			continue
		}
		found, err := wordsOn(ctx, unwanted, board, grid.Diagonal, 0)
		if err != nil {
			return appraisal{}, err
		}
		for _, entry := range found {
			a.faults += unwelcomeCost
			a.suspects = append(a.suspects, entry.Path...)
		}
	}
	return a, nil
}

// idleTiles returns the cells that none of the entries' paths cross.
func idleTiles(size int, entries []grid.Entry) []grid.Cell {
	var used [maxHuntSize][maxHuntSize]bool
	for _, entry := range entries {
		for _, cell := range entry.Path {
			used[cell.Row][cell.Col] = true
		}
	}
	var idle []grid.Cell
	for row := range size {
		for col := range size {
			if !used[row][col] {
				idle = append(idle, grid.Cell{Row: row, Col: col})
			}
		}
	}
	return idle
}
