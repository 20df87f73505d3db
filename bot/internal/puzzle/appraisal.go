package puzzle

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/grid"
)

const (
	// What a fault costs, against 1 for each word too many or too few.
	overusedCost = 1
	idleTileCost = 3
	crudeCost    = 6
	// knownBonusCost is the blemish of a word that players would expect to count.
	knownBonusCost = 2

	// An ideal board has at most one inflected word in this many.
	wordsPerInflection = 3
)

// appraisal is how a board measures up.
type appraisal struct {
	board     grid.Board
	faults    int // against the rules
	blemishes int // against the ideal
	crowded   bool
	suspects  []grid.Cell // the tiles most worth changing
}

func (a appraisal) cost() int { return 2*a.faults + a.blemishes }

// appraise measures a board. It stops counting once the cost is over ceiling.
func (s *boardSearch) appraise(ctx context.Context, tiles [][]string, ceiling int) (appraisal, error) {
	if err := ctx.Err(); err != nil {
		return appraisal{}, err
	}
	board, err := grid.NewBoard(tiles)
	if err != nil {
		return appraisal{}, err
	}
	board = board.WithPairs(s.filter.lex.HasPairs())
	everyday, err := wordsOn(ctx, s.everyday, board, grid.Diagonal, s.minLetters)
	if err != nil {
		return appraisal{}, err
	}
	a := s.appraiseWordsToFind(everyday)
	a.board = board
	if s.filter.unwanted != nil && a.cost() <= ceiling {
		unwanted, err := wordsOn(ctx, s.filter.unwanted, board, grid.Diagonal, 0)
		if err != nil {
			return appraisal{}, err
		}
		s.chargeUnwanted(&a, unwanted)
	}
	if a.cost() <= ceiling {
		offensive, err := wordsOn(ctx, s.filter.lex.OffensiveWords(), board, grid.Diagonal, 0)
		if err != nil {
			return appraisal{}, err
		}
		for _, entry := range offensive {
			a.faults += crudeCost
			a.suspects = append(a.suspects, entry.Path...)
		}
	}
	return a, nil
}

// chargeUnwanted adds the cost of a board's crude, grim and known words.
func (s *boardSearch) chargeUnwanted(a *appraisal, entries []grid.Entry) {
	for _, entry := range entries {
		switch {
		case s.filter.crude[entry.Word]:
			a.faults += crudeCost
		case utf8.RuneCountInString(entry.Word) >= s.minLetters:
			a.blemishes += knownBonusCost
		default:
			continue
		}
		a.suspects = append(a.suspects, entry.Path...)
	}
}

// appraiseWordsToFind measures the everyday words that a board holds.
func (s *boardSearch) appraiseWordsToFind(entries []grid.Entry) (a appraisal) {
	var used [maxHuntSize][maxHuntSize]bool
	asked, inflections := 0, 0
	for _, entry := range entries {
		if !s.filter.canAsk(entry.Word) {
			continue
		}
		asked++
		if s.filter.isInflection(entry.Word) {
			inflections++
		}
		if s.overused[entry.Word] {
			a.faults += overusedCost
			a.suspects = append(a.suspects, entry.Path...)
		}
		for _, cell := range entry.Path {
			used[cell.Row][cell.Col] = true
		}
	}
	idle := slices.DeleteFunc(slices.Clone(s.cells), func(c grid.Cell) bool { return used[c.Row][c.Col] })
	a.crowded, a.suspects = asked > s.ideal.most, append(a.suspects, idle...)
	a.faults += s.allowed.missedBy(asked) + idleTileCost*len(idle)
	a.blemishes += s.ideal.missedBy(asked) + max(inflections-asked/wordsPerInflection, 0)
	return a
}
