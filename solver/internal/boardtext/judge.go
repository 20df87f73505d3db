package boardtext

import (
	"cmp"
	"math"
	"slices"
)

// reading is a board with the rest of the text accounted for.
type reading struct {
	board
	words      []string
	option     Option
	passedOver bool
}

func (r reading) export() Reading { return Reading{Rows: r.rows, Words: r.words, Option: r.option} }

func (r reading) asksTheSame(other reading) bool {
	return r.option == other.option && slices.Equal(r.words, other.words) && slices.EqualFunc(r.rows, other.rows, slices.Equal)
}

func (b board) restBytes() int { return len(b.above) + len(b.below) }

// isReadAs reports whether a reading has the same board in the same place, as many styles give.
func (b board) isReadAs(r reading) bool {
	return b.above == r.above && b.below == r.below && (b.fault == nil) == (r.fault == nil) && len(b.beside) == len(r.beside) && slices.EqualFunc(b.rows, r.rows, slices.Equal)
}

// maxRestBytes bounds the text round the boards that is read for words, over all readings but the first few.
const maxRestBytes, alwaysRead = 40_000, 4

// judge returns the cheapest reading, or its mistake.
func (rr *reader) judge(boards []board) (Result, error) {
	// The likeliest come first, in case there is no time for all: those that are cheap and cover much of the text.
	promise := func(b board) cost { return b.cost + strip*cost(b.restBytes())/cost(rr.textBytes+1) }
	slices.SortStableFunc(boards, func(a, b board) int { return cmp.Compare(promise(a), promise(b)) })
	var readings []reading
	least, bytes := cost(math.Inf(1)), 0
	for _, b := range boards {
		if b.cost+wordOnBoard >= least+doubtMargin || slices.ContainsFunc(readings, b.isReadAs) {
			continue
		}
		bytes += b.restBytes() + 100
		if bytes > maxRestBytes && len(readings) >= alwaysRead {
			break
		}
		for _, r := range rr.readRest(b) {
			readings, least = append(readings, r), min(least, r.cost)
		}
	}
	if len(readings) == 0 {
		return Result{}, boardMissing.Mistake("")
	}
	slices.SortStableFunc(readings, func(a, b reading) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(cost(1).when(a.fault != nil), cost(1).when(b.fault != nil)))
	})
	return rr.verdict(readings[0], readings[1:])
}

func (rr *reader) verdict(best reading, others []reading) (Result, error) {
	if err := cmp.Or(best.fault, rr.nearSquareError(best)); err != nil {
		return Result{}, err
	}
	result := Result{Reading: best.export(), PassedOver: best.passedOver, IsStrip: best.isStrip}
	for _, other := range others {
		switch margin := other.cost - best.cost + roundingSlack; {
		case margin >= doubtMargin:
			return result, nil
		case other.fault != nil:
			result.MayBeRow = result.MayBeRow || rr.size == size{} && len(best.words) > 0 && other.above == best.above && len(other.below) < len(best.below)
		case !other.asksTheSame(best) && !other.isStrip:
			result.IsClose = margin < questionMargin
			if result.IsClose || !result.MayBeRow {
				result.Rival = new(other.export())
			}
			return result, nil
		}
	}
	return result, nil
}

// maxSample is how many words are looked up, or tried on a board, to judge a reading.
const maxSample = 12

func sample[T any](all []T) []T { return all[:min(len(all), maxSample)] }

func (rr *reader) isKnown(typed string) bool {
	word, err := rr.Lexicon.Word(typed)
	return err == nil && rr.Lexicon.Contains(word)
}

func (rr *reader) wordCost(word string, holds func(string) bool) cost {
	switch {
	case holds(word):
		return wordOnBoard
	case rr.isKnown(word):
		return wordKnown
	}
	return wordUnknown
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, is func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !is(item) })
}
