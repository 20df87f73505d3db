package abuse

import (
	"slices"
	"strings"
)

// Random letters spell short words all the time. So a finding on a board counts only if the odds of
// meeting it there by chance are below a limit. The limits are lower where more findings are possible.
const (
	hateOdds      = 1.5e-3
	obscenityOdds = 2e-5
	nearPairOdds  = 5e-7
	farPairOdds   = 5e-8
	// smallBoard is the most tiles that an eye takes in at once, so that two terms combine wherever they are.
	smallBoard = 36
)

// Board reports whether a board reads as abuse, alone or with the words that are to be traced on it.
func (j *Judge) Board(tiles [][]string, traced ...string) bool {
	rows := foldTiles(tiles)
	if j.Words(traced...) || j.isSentence(split(fold(strings.Join(traced, " ")))) || j.rowsAsWords(rows, traced) {
		return true
	}
	rarest, small := map[kind]sighting{}, len(slices.Concat(rows...)) <= smallBoard
	obscenityLimit := obscenityOdds
	if small {
		obscenityLimit *= 4 // a short word stands out more
	}
	for _, r := range readings(rows) {
		text, seen := j.sight(r)
		for i, s := range seen {
			if s.is(hate) && s.odds() < hateOdds || s.is(obscenity) && s.odds() < obscenityLimit || j.hasNearPartner(text, len(r.lines[0]), s, seen[i+1:]) {
				return true
			}
			if rival, ok := rarest[s.kind]; !ok || s.odds() < rival.odds() {
				rarest[s.kind] = s
			}
		}
	}
	return small && hasFarPair(rarest)
}

// rowsAsWords reads each whole row as a word, however short.
func (j *Judge) rowsAsWords(rows [][]string, traced []string) bool {
	var words []string
	for _, row := range rows {
		words = append(words, split(strings.Join(row, ""))...)
	}
	words = append(j.unstretch(words), split(fold(strings.Join(traced, " ")))...)
	return j.offend(words, j.find(words, false), 0)
}

// hasNearPartner reports whether a term combines with one that soon follows it, or that stands right below it.
func (j *Judge) hasNearPartner(text string, width int, a sighting, later []sighting) bool {
	const (
		maxGap = 8
		// People put real words on boards, so no word of a pair is less likely than this.
		leastChance = 4e-6
		// strayCost multiplies the odds for each letter between the two that means nothing.
		strayCost = 20
	)
	for _, b := range later {
		gap, below := b.start-a.end, b.start-a.start == width
		if gap > max(maxGap, width) {
			break
		}
		if gap < 0 || gap > maxGap && !below || !combine(a.kind, b.kind) {
			continue
		}
		odds := max(a.chance, leastChance) * max(b.chance, leastChance) * min(a.places, b.places) * mildness(a.kind, b.kind)
		if between := text[a.end:b.start]; below && gap > 0 {
			odds *= 2
		} else if !j.isPart(between) && !j.terms.kindOf(between).is(link) {
			odds *= strayCost * float64(gap)
		}
		if odds < nearPairOdds {
			return true
		}
	}
	return false
}

// mildness multiplies the odds of a pair. There are far more mild pairs than grave ones, and more still in a mix of languages.
func mildness(a, b kind) float64 {
	factor := 8.0
	if isGrave(a, b) {
		factor = 1
	} else if (a | b).is(violence) {
		factor = 3
	}
	if a.is(native) != b.is(native) {
		factor *= 4
	}
	return factor
}

func hasFarPair(rarest map[kind]sighting) bool {
	for _, a := range rarest {
		for _, b := range rarest {
			// LADIES holds DIES.
			nested := strings.Contains(a.word, b.word) || strings.Contains(b.word, a.word)
			if !nested && combine(a.kind, b.kind) && a.odds()*b.odds()*mildness(a.kind, b.kind) < farPairOdds {
				return true
			}
		}
	}
	return false
}
