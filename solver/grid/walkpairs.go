package grid

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/trie"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// pairWalker lists the words that need two letters of the board for one of theirs. It is a
// plain search that follows the walker's own, so that other boards pay nothing for it.
type pairWalker struct {
	*walker
	pairs []letterPair
	free  []*pairTile // by place
	route []place
	word  [wordlist.MaxLetters]rune
}

// coded is a letter or a blank, with its symbols. It has none if no word has it.
type coded struct {
	letter  rune
	symbols []byte
}

const blankLetter = rune('?')

func (c coded) fits(letter rune) bool { return c.letter == letter || c.letter == blankLetter }

type letterPair struct {
	coded
	first, second rune
}

type pairTile struct {
	letters []coded
	// starts has a bit for each symbol that the tile can begin, alone or in a pair.
	starts uint32
}

// prefix is the start of a word, as far as the route spells it.
type prefix struct {
	node    trie.Node
	letters int
	// owed is the second letter of a pair whose first was just read.
	owed    rune
	hasPair bool
}

// pairWork is the cost of reading a letter.
const pairWork = 2

func (w *walker) walkPairs() {
	p := &pairWalker{walker: w, free: make([]*pairTile, w.places)}
	for _, d := range alphabet.Digraphs {
		letter, _ := utf8.DecodeRuneInString(d.Letter)
		if c := p.code(letter); c.symbols != nil {
			p.pairs = append(p.pairs, letterPair{c, rune(d.Pair[0]), rune(d.Pair[1])})
		}
	}
	board, byText := w.query.Board, map[string]*pairTile{Hole: nil}
	for i, text := range board.tiles {
		if _, known := byText[text]; !known {
			byText[text] = p.newTile(text)
		}
		p.free[w.place(i/board.cols, i%board.cols)] = byText[text]
	}
	for at := range p.free {
		p.enter(place(at), prefix{node: w.trie.Root})
	}
}

func (p *pairWalker) code(letter rune) coded {
	symbols, _ := p.trie.AppendSymbols(nil, string(letter))
	return coded{letter, symbols}
}

func (p *pairWalker) newTile(text string) *pairTile {
	tile := new(pairTile)
	for _, letter := range text {
		tile.letters = append(tile.letters, p.code(letter))
	}
	first := tile.letters[0]
	if text == Blank {
		tile.starts = math.MaxUint32
	} else if first.symbols != nil {
		tile.starts = 1 << first.symbols[0]
	}
	for _, pair := range p.pairs {
		if first.fits(pair.first) {
			tile.starts |= 1 << pair.symbols[0]
		}
	}
	return tile
}

func (p *pairWalker) enter(at place, start prefix) {
	tile := p.free[at]
	if tile == nil || start.owed == 0 && start.node.Next&tile.starts == 0 {
		return
	}
	p.free[at], p.route = nil, append(p.route, at)
	p.read(tile.letters, start)
	p.free[at], p.route = tile, p.route[:len(p.route)-1]
}

// read takes the rest of a tile's letters, each in every way that it can go on a word.
func (p *pairWalker) read(rest []coded, start prefix) {
	switch {
	case !p.budget.spend(pairWork):
		return
	case len(rest) == 0:
		p.leave(start)
		return
	case start.owed != 0:
		if rest[0].fits(start.owed) {
			start.owed = 0
			p.read(rest[1:], start)
		}
		return
	case rest[0].letter == blankLetter:
		for _, node := range p.trie.AppendNextLetters(nil, start.node) {
			p.word[start.letters] = blankLetter
			p.read(rest[1:], prefix{node, start.letters + 1, 0, start.hasPair})
		}
	default:
		p.follow(rest[0], 0, rest[1:], start)
	}
	for i := range p.pairs {
		if pair := &p.pairs[i]; rest[0].fits(pair.first) {
			p.follow(pair.coded, pair.second, rest[1:], start)
		}
	}
}

func (p *pairWalker) follow(next coded, owed rune, rest []coded, start prefix) {
	if node, ok := p.trie.Follow(start.node, next.symbols); ok && next.symbols != nil {
		p.word[start.letters] = next.letter
		p.read(rest, prefix{node, start.letters + 1, owed, start.hasPair || owed != 0})
	}
}

// leave records any word that ends on the route's last tile, and goes on from there.
func (p *pairWalker) leave(start prefix) {
	if start.hasPair && start.owed == 0 && start.node.IsWord() && p.isNew(start.node.Number, start.letters) {
		p.budget.spend(entryWork * start.letters)
		word := string(p.word[:start.letters])
		if slices.Contains(p.word[:start.letters], blankLetter) {
			word = p.trie.Word(start.node.Number)
		}
		p.add(word, p.path(p.route), start.letters)
	}
	last := p.route[len(p.route)-1]
	if p.moves == Lines && len(p.route) > 1 {
		p.enter(last+p.route[1]-p.route[0], start)
		return
	}
	for _, offset := range p.directions() {
		p.enter(last+offset, start)
	}
}
