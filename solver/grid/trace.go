package grid

import (
	"cmp"
	"slices"
)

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
	path   []Cell
	budget budget

	gates []cells // for narrow, by position
	work  int     // done by narrow and not yet paid for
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
	letters []uint8
	viable  cells
}

func newTracer(f *finder, word string) *tracer {
	t := &tracer{finder: f, free: f.every}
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

	var tiles []string
	t.pieces = make([]piece, 0, len(t.letters))
	for from := range t.letters {
		for to := from + 1; to < len(offsets) && offsets[to]-offsets[from] <= f.longest; to++ {
			tile := word[offsets[from]:offsets[to]]
			places := f.places[tile]
			if places == nil {
				continue
			}
			number := slices.Index(tiles, tile)
			if number < 0 {
				number, tiles = len(tiles), append(tiles, tile)
				t.kinds = append(t.kinds, kind{letters: slices.Clone(t.letters[from:to])})
			}
			t.pieces = append(t.pieces, piece{from: from, to: to, kind: number, places: *places})
		}
	}
	t.gates, t.firstPiece = make([]cells, len(offsets)), make([]int, len(offsets)+1)
	t.indexPieces()
	t.work = setUpWork * (len(t.pieces) + len(offsets))
	return t
}

// What the parts of a search cost, in units of its budget.
const (
	setUpWork = 20 // for each piece and each letter
	stepWork  = 14
)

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

// cellsAt returns the tiles that may spell the word from a position.
func (t *tracer) cellsAt(position int) (set cells) {
	pieces := t.piecesFrom(position)
	for i := range pieces {
		t.addAll(&set, &pieces[i].places)
	}
	return set
}

// hasRarerEnd reports whether fewer tiles can end the word than begin it. If as
// many can, the letters further in decide.
func (t *tracer) hasRarerEnd() bool {
	fromStart, fromEnd := make([]int, len(t.letters)), make([]int, len(t.letters))
	for i := range t.pieces {
		p := &t.pieces[i]
		fromStart[p.from] += t.count(&p.places)
		fromEnd[len(t.letters)-p.to] += t.count(&p.places)
	}
	return slices.Compare(fromEnd, fromStart) < 0
}

// turnRound makes the search run from the other end.
func (t *tracer) turnRound() {
	t.backwards = !t.backwards
	slices.Reverse(t.letters)
	slices.Reverse(t.pieces)
	for i := range t.pieces {
		p := &t.pieces[i]
		p.from, p.to = len(t.letters)-p.to, len(t.letters)-p.from
	}
	slices.SortFunc(t.pieces, func(a, b piece) int { return cmp.Compare(a.from, b.from) })
	t.indexPieces()
}

// move is a tile that can spell the word up to a position.
type move struct {
	cell  Cell
	to    int
	exits int // its free neighbours
}

// tryEach reports whether the word can be finished, from a position, through one
// of the candidates. If so the path is complete, and otherwise as it was.
func (t *tracer) tryEach(position int, candidates []Cell) bool {
	var room [8]move
	moves := t.appendMoves(room[:0], position, candidates)
	// Taking the most hemmed-in tile first leaves no pockets behind, which
	// finds long words at once.
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.exits, b.exits) })
	for i := 0; i < len(moves); i++ {
		if t.try(moves[i]) {
			return true
		}
		if t.budget.isSpent() {
			break
		}
		// Pruning costs many steps, so it waits until the first try has failed.
		if i == 0 && len(moves) > 1 && position > 0 {
			moves = moves[:1+len(t.prune(position, moves[1:]))]
		}
	}
	return false
}

func (t *tracer) appendMoves(moves []move, position int, candidates []Cell) []move {
	pieces := t.piecesFrom(position)
	t.work += len(pieces)
	for _, cell := range candidates {
		for i := range pieces {
			if !pieces[i].places.has(cell) {
				continue
			}
			m := move{cell: cell, to: pieces[i].to}
			for _, direction := range t.directions {
				if t.free.has(cell.plus(direction)) {
					m.exits++
				}
			}
			moves = append(moves, m)
		}
	}
	return moves
}

func (t *tracer) try(m move) bool {
	if !t.budget.spend(stepWork + t.takeWork()) {
		return false
	}
	t.path = append(t.path, m.cell)
	if m.to == len(t.letters) {
		return true
	}
	t.free.remove(m.cell)
	var room [8]Cell
	neighbours := room[:0]
	for _, direction := range t.directions {
		if next := m.cell.plus(direction); t.free.has(next) {
			neighbours = append(neighbours, next)
		}
	}
	if t.tryEach(m.to, neighbours) {
		return true
	}
	t.free.add(m.cell)
	t.path = t.path[:len(t.path)-1]
	return false
}

func (t *tracer) takeWork() int {
	work := t.work
	t.work = 0
	return work
}
