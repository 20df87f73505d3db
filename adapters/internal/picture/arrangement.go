package picture

import (
	"image"
	"slices"
)

// The most tiles that a picture with several panels may span and still be read
// on a phone.
const (
	tilesAcross = 12
	tilesDown   = 20
)

// arrangement shares words among panels, each a copy of the board, since paths
// over the same tiles cannot be told apart. A large board has room for one
// panel alone, where words may overlap as they do in a word search.
type arrangement struct {
	panels  [][]tracedWord // at least one
	across  int            // panels side by side
	style   traceStyle
	leftOut int // words that found no room
}

func arrange(words []tracedWord, rows, cols int) arrangement {
	a := arrangement{style: numberedWords, across: clamp(tilesAcross/cols, 1, 3)}
	maxPanels := a.across * clamp(tilesDown/rows, 1, 3)
	winding := slices.ContainsFunc(words, func(w tracedWord) bool { return !w.straight() })
	if !winding && min(rows, cols) > 6 {
		a.style = wordSearch
	}
	const wordsPerCrowdedTile = 4 // a corner for each one's number
	if a.style == wordSearch || maxPanels == 1 || cols > tilesAcross {
		a.fill(words, 1, wordsPerCrowdedTile)
	} else {
		a.fill(words, maxPanels, 1)
		if a.leftOut > 0 && maxPanels < 4 {
			a.fill(words, maxPanels, 2)
		}
	}
	if len(a.panels) > 1 && len(words) <= min(maxPanels, 6) {
		a.panels, a.leftOut = slices.Collect(slices.Chunk(words, 1)), 0
	}
	if len(a.panels) <= 4 {
		a.across = min(a.across, len(a.panels), 2)
	}
	number := 0
	for _, panel := range a.panels {
		for i := range panel {
			number++
			panel[i].number, panel[i].ink = number, distinctInk(panel[i], panel[:i], number-1)
		}
	}
	if number <= len(a.panels) {
		a.style = numberedSteps
	}
	return a
}

// distinctInk returns the first accent from the nth on that no word which
// crosses this one has, if there is one.
func distinctInk(word tracedWord, others []tracedWord, n int) ink {
	var taken [inkCount]bool
	for _, other := range others {
		if slices.ContainsFunc(word.path, func(tile image.Point) bool { return slices.Contains(other.path, tile) }) {
			taken[other.ink] = true
		}
	}
	for i := range accents {
		if !taken[accent(n+i)] {
			return accent(n + i)
		}
	}
	return accent(n)
}

// fill puts each word in the first panel that has room on all its tiles.
func (a *arrangement) fill(words []tracedWord, maxPanels, wordsPerTile int) {
	a.panels, a.leftOut = make([][]tracedWord, 1, maxPanels), 0
	type place struct {
		panel int
		tile  image.Point
	}
	loads := map[place]int{}
	for _, word := range words {
		i := 0
		for i < maxPanels && slices.ContainsFunc(word.path, func(tile image.Point) bool {
			return loads[place{i, tile}] == wordsPerTile
		}) {
			i++
		}
		if i == maxPanels {
			a.leftOut++
			continue
		}
		a.panels = a.panels[:max(len(a.panels), i+1)]
		a.panels[i] = append(a.panels[i], word)
		for _, tile := range word.path {
			loads[place{i, tile}]++
		}
	}
}
