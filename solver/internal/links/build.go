package links

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Build links the words that differ by one changed letter and, with flex, those
// that differ by one added.
func Build(words *wordlist.List, flex bool) *Graph {
	var found cliques
	ranks := make([]wordlist.Rank, 0, words.Len())
	for table := range words.Tables() {
		found.addChanges(table)
		if flex {
			found.addRemovals(table, words.Table(table.Letters()-1))
		}
		for row := range table.Len() {
			ranks = append(ranks, table.Rank(row))
		}
	}
	found.chooseHubs(words.Len())
	ranks = append(ranks, make([]wordlist.Rank, found.hubs)...)

	// Count each node's links, then fill its range from the end to the start.
	starts := make([]uint32, len(ranks)+1)
	for from := range found.links(Node(words.Len())) {
		starts[from]++
	}
	for n := range ranks {
		starts[n+1] += starts[n]
	}
	targets := make([]Node, starts[len(ranks)]+block)
	for from, to := range found.links(Node(words.Len())) {
		starts[from]--
		targets[starts[from]] = to
	}
	return &Graph{
		flex: flex, layers: []layer{{words, 0}}, size: Node(len(ranks)),
		starts: starts, targets: targets, ranks: ranks, firstHub: Node(words.Len()), hubs: Node(found.hubs),
	}
}

// cliques collects sets of words that are all neighbours of one another.
type cliques struct {
	members []Node
	sizes   []int32
	// Each clique larger than maxDirect is one of the hubs.
	maxDirect int32
	hubs      int
}

func (c *cliques) add(members ...Node) {
	c.members = append(c.members, members...)
	c.sizes = append(c.sizes, int32(len(members)))
}

// chooseHubs decides which cliques get a hub. Direct links are faster to search,
// so it keeps as many as fit in a few for each word.
func (c *cliques) chooseHubs(words int) {
	const linksPerWord, smallestLimit, largestLimit = 8, 4, 32
	for c.maxDirect = largestLimit; ; c.maxDirect /= 2 {
		direct := 0
		c.hubs = 0
		for _, size := range c.sizes {
			if size > c.maxDirect {
				c.hubs++
			} else {
				direct += int(size * (size - 1))
			}
		}
		if direct <= linksPerWord*words || c.maxDirect == smallestLimit {
			return
		}
	}
}

// links yields each link in both directions, numbering the hubs from firstHub.
func (c *cliques) links(firstHub Node) iter.Seq2[Node, Node] {
	return func(yield func(from, to Node) bool) {
		rest, hub := c.members, firstHub
		for _, size := range c.sizes {
			for i, member := range rest[:size] {
				others := rest[:i]
				if size > c.maxDirect {
					others = []Node{hub}
				}
				for _, other := range others {
					if !yield(member, other) || !yield(other, member) {
						return
					}
				}
			}
			if size > c.maxDirect {
				hub++
			}
			rest = rest[size:]
		}
	}
}

// A tail is what is left of a word after the position being looked at.
type tail struct {
	node Node
	text string
}

// addChanges finds the words that differ in one position. Those that agree
// before it are adjacent in the table, so it works down through runs of words
// with a common prefix, and matches what follows the next letter.
func (c *cliques) addChanges(table *wordlist.Table) {
	tails := make([]tail, table.Len())
	for row := range tails {
		tails[row] = tail{Node(table.First() + row), table.Word(row)}
	}
	m := matcher{seed: maphash.MakeSeed()}
	var split func(run []tail)
	split = func(run []tail) {
		var cuts []int
		previous := rune(-1)
		for i := range run {
			letter, size := utf8.DecodeRuneInString(run[i].text)
			run[i].text = run[i].text[size:]
			if letter != previous {
				cuts, previous = append(cuts, i), letter
			}
		}
		if len(cuts) > 1 {
			m.match(run, c)
		}
		for _, cut := range slices.Backward(cuts) {
			if len(run)-cut > 1 {
				split(run[cut:])
			}
			run = run[:cut]
		}
	}
	split(tails)
}

// matcher groups equal tails. It is a hash table of its own because a map
// cannot be emptied in less time than its largest use took.
type matcher struct {
	seed    maphash.Seed
	slots   []int32 // 1 + the index of the last tail with some text
	earlier []int32 // 1 + the index of the previous tail with the same text
	members []Node
}

func (m *matcher) match(run []tail, into *cliques) {
	size := 2 << bits.Len(uint(len(run)))
	m.slots = append(m.slots[:0], make([]int32, size)...)
	m.earlier = m.earlier[:0]
	for i, t := range run {
		slot := int(maphash.String(m.seed, t.text) & uint64(size-1))
		for m.slots[slot] != 0 && run[m.slots[slot]-1].text != t.text {
			slot = (slot + 1) & (size - 1)
		}
		m.earlier = append(m.earlier, m.slots[slot])
		m.slots[slot] = int32(i + 1)
	}
	for last := len(run); last > 0; last-- {
		if m.earlier[last-1] == 0 {
			continue
		}
		m.members = m.members[:0]
		for i := int32(last); i != 0; {
			m.members = append(m.members, run[i-1].node)
			i, m.earlier[i-1] = m.earlier[i-1], 0
		}
		into.add(m.members...)
	}
}

// addRemovals pairs each word of table with the shorter words inside it.
func (c *cliques) addRemovals(table, shorter *wordlist.Table) {
	if shorter.Len() == 0 {
		return
	}
	nodes := make(map[string]Node, shorter.Len())
	for row := range shorter.Len() {
		nodes[shorter.Word(row)] = Node(shorter.First() + row)
	}
	scratch := make([]byte, 0, wordlist.MaxLetters*utf8.UTFMax)
	for row := range table.Len() {
		for word := range wordlist.Shortenings(table.Word(row), scratch) {
			if node, found := nodes[string(word)]; found {
				c.add(node, Node(table.First()+row))
			}
		}
	}
}
