package grid

import "slices"

// tracer is the search for one word.
type tracer struct {
	*finder
	// letters is the word, in the direction of the search, with each different
	// letter numbered.
	letters   []uint8
	backwards bool
	// pieces is in the order of from. Those from a position p are
	// pieces[firstPiece[p]:firstPiece[p+1]].
	pieces     []piece
	firstPiece []int
	kinds      []kind

	free   cells
	trail  []place
	budget budget

	gates   cells // for narrow, a set for each position
	entries cells // for prune
	work    int   // done and not yet paid for
}

// piece is a stretch of the word that one tile can spell.
type piece struct {
	from, to int
	kind     int
	// places holds the tiles that may spell it, and viable those of them that
	// the last call of narrow left.
	places, viable cells
}

// kind is one of the different tiles that spell some piece.
type kind struct {
	tile    string
	letters []uint8 // none for a blank
	viable  cells
}

// What the parts of a search cost, in units of its budget.
const (
	setUpWork = 20 // for each piece and each letter
	stepWork  = 14
	startWork = 4 // for each tile that may start the word
)

func newTracer(f *finder, word string) *tracer {
	t := &tracer{finder: f}
	var distinct []rune
	var offsets []int
	for offset, letter := range word {
		number := slices.Index(distinct, letter)
		if number < 0 {
			number, distinct = len(distinct), append(distinct, letter)
		}
		t.letters, offsets = append(t.letters, uint8(number)), append(offsets, offset)
	}
	offsets = append(offsets, len(word))

	t.pieces = make([]piece, 0, len(t.letters))
	for from := range t.letters {
		for to := from + 1; to < len(offsets) && offsets[to]-offsets[from] <= f.longest; to++ {
			if tile := word[offsets[from]:offsets[to]]; tile != Blank {
				t.addPiece(from, to, tile)
			}
		}
		t.addPiece(from, from+1, Blank)
	}
	t.makeSets()
	t.firstPiece = make([]int, len(offsets)+1)
	t.indexPieces()
	t.work = (setUpWork + t.size/4) * (len(t.pieces) + len(offsets))
	return t
}

// addPiece adds none if the board lacks the tile.
func (t *tracer) addPiece(from, to int, tile string) {
	if t.byTile[tile] == nil {
		return
	}
	number := slices.IndexFunc(t.kinds, func(k kind) bool { return k.tile == tile })
	if number < 0 {
		number, t.kinds = len(t.kinds), append(t.kinds, kind{tile: tile})
		if tile != Blank {
			t.kinds[number].letters = slices.Clone(t.letters[from:to])
		}
	}
	t.pieces = append(t.pieces, piece{from: from, to: to, kind: number})
}

// makeSets takes over the room of the last word's sets.
func (t *tracer) makeSets() {
	size := t.size * (2*len(t.pieces) + len(t.kinds) + len(t.letters) + 3)
	t.room = slices.Grow(t.room[:0], size)[:size]
	rest := t.room
	next := func(holding cells) (set cells) {
		set, rest = rest[:t.size], rest[t.size:]
		copy(set, holding)
		return set
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		p.places, p.viable = next(t.byTile[t.kinds[p.kind].tile]), next(nil)
	}
	for i := range t.kinds {
		t.kinds[i].viable = next(nil)
	}
	t.free, t.entries = next(t.every), next(nil)
	t.gates = rest
}

func (t *tracer) indexPieces() {
	clear(t.firstPiece)
	for i := range t.pieces {
		t.firstPiece[t.pieces[i].from+1]++
	}
	for position := range len(t.firstPiece) - 1 {
		t.firstPiece[position+1] += t.firstPiece[position]
	}
}

func (t *tracer) piecesFrom(position int) []piece {
	return t.pieces[t.firstPiece[position]:t.firstPiece[position+1]]
}

// startingPlaces returns the tiles that may spell the first piece.
func (t *tracer) startingPlaces() cells {
	set := make(cells, t.size)
	for _, p := range t.piecesFrom(0) {
		set.addAll(p.places)
	}
	return set
}

func (t *tracer) takeWork() int {
	work := t.work
	t.work = 0
	return work
}
