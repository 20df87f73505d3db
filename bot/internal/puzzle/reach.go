package puzzle

// manyRoutes is where counting routes stops.
const manyRoutes = 1000

// arrival says how far away a word is, and by how many shortest routes.
type arrival struct{ word, steps, routes int }

// wordSet says which of a graph's words a route may use.
type wordSet int

const (
	askableWords wordSet = iota
	wellKnownWords
)

// reach returns the words within maxSteps of start, nearest first.
func (g *graph) reach(start, maxSteps int, through wordSet) []arrival {
	found := []arrival{{word: start, routes: 1}}
	g.wordRoutes[start] = 1
	var opened []int
	// A count of -1 marks a word or gap as settled, so that no later step adds to it.
	for steps, doneWords, doneGaps := 1, 0, 0; steps <= maxSteps; steps++ {
		for _, from := range found[doneWords:] {
			g.wordRoutes[from.word] = -1
			for _, gapID := range g.gapsOf[from.word] {
				if addRoutes(&g.gapRoutes[gapID], from.routes) {
					opened = append(opened, gapID)
				}
			}
		}
		doneWords = len(found)
		for _, gapID := range opened[doneGaps:] {
			for _, word := range g.fillers[gapID] {
				if (through == wellKnownWords || g.askable[word]) && addRoutes(&g.wordRoutes[word], g.gapRoutes[gapID]) {
					found = append(found, arrival{word: word, steps: steps})
				}
			}
			g.gapRoutes[gapID] = -1
		}
		doneGaps = len(opened)
		for i := doneWords; i < len(found); i++ {
			found[i].routes = g.wordRoutes[found[i].word]
		}
	}
	for _, at := range found {
		g.wordRoutes[at.word] = 0
	}
	for _, gapID := range opened {
		g.gapRoutes[gapID] = 0
	}
	return found
}

// addRoutes adds to a count that is not settled, and reports whether these are
// its first routes.
func addRoutes(count *int, routes int) (first bool) {
	if *count < 0 {
		return false
	}
	first = *count == 0
	*count = min(*count+routes, manyRoutes)
	return first
}
