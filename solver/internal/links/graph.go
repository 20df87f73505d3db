// Package links joins the words that are one ladder step apart.
//
// Words that differ in one same position are all neighbours, so n of them have
// n² links. A large clique is linked to a hub instead, which keeps a
// graph, and any search of it, in proportion to the size of its list.
package links

import (
	"maps"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Node is a word or a hub.
type Node = int32

// Graph is immutable. Two words are neighbours if they are linked directly or
// to one hub, and never in two ways. Every link runs both ways.
type Graph struct {
	flex   bool
	layers []layer
	size   Node
	// The links of node n are targets[starts[n]:starts[n+1]], and then extra[n].
	starts  []uint32
	targets []Node
	extra   map[Node][]Node
	// The nodes are the words of the first layer, then the hubs, then the words
	// of other layers. The last have addedRanks.
	ranks, addedRanks []wordlist.Rank
	firstHub, hubs    Node
}

// A layer numbers a list's words as nodes, from first.
type layer struct {
	words *wordlist.List
	first Node
}

// With returns a graph that also has words, none of which g may have. It
// shares the rest with g.
func (g *Graph) With(words *wordlist.List) *Graph {
	if words.Len() == 0 {
		return g
	}
	wider := *g
	wider.layers = append(slices.Clip(g.layers), layer{words, g.size})
	wider.addedRanks = slices.Clone(g.addedRanks)
	wider.extra = make(map[Node][]Node, len(g.extra))
	maps.Copy(wider.extra, g.extra)
	for word := range words.All() {
		node := wider.size
		wider.size++
		wider.addedRanks = append(wider.addedRanks, words.Rank(word))
		var own []Node
		for _, layer := range wider.layers {
			for _, number := range layer.words.Near(word, g.flex) {
				neighbour := layer.first + Node(number)
				own = append(own, neighbour)
				if neighbour < g.size {
					wider.extra[neighbour] = append(slices.Clip(wider.extra[neighbour]), node)
				}
			}
		}
		wider.extra[node] = own
	}
	return &wider
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return int(g.size) }

// Find returns the node of a word.
func (g *Graph) Find(word string) (Node, bool) {
	for _, layer := range g.layers {
		if number, found := layer.words.Find(word); found {
			return layer.first + Node(number), true
		}
	}
	return 0, false
}

// Word returns the word at a node that is not a hub.
func (g *Graph) Word(n Node) string {
	i := len(g.layers) - 1
	for n < g.layers[i].first {
		i--
	}
	return g.layers[i].words.At(int(n - g.layers[i].first))
}

// IsHub reports whether a node is a hub and not a word.
func (g *Graph) IsHub(n Node) bool { return uint32(n-g.firstHub) < uint32(g.hubs) }

// HasHubs reports whether any node is a hub.
func (g *Graph) HasHubs() bool { return g.hubs > 0 }

// Rank returns the rank of the word at a node.
func (g *Graph) Rank(n Node) wordlist.Rank {
	if int(n) < len(g.ranks) {
		return g.ranks[n]
	}
	return g.addedRanks[int(n)-len(g.ranks)]
}

// Links returns the nodes linked to n. The caller must not change them.
func (g *Graph) Links(n Node) []Node {
	if g.extra != nil {
		return g.widenedLinks(n)
	}
	return g.targets[g.starts[n]:g.starts[n+1]]
}

func (g *Graph) widenedLinks(n Node) []Node {
	if int(n) >= len(g.ranks) {
		return g.extra[n]
	}
	return append(slices.Clip(g.targets[g.starts[n]:g.starts[n+1]]), g.extra[n]...)
}

// block is how many links AppendLinks copies at a time. The targets of a graph
// end with as many spare.
const block = 16

// AppendLinks appends the links of each of nodes. It copies a whole block and
// keeps what it needs, since a loop of unforeseeable length takes far longer.
func (g *Graph) AppendLinks(links, nodes []Node) []Node {
	for _, n := range nodes {
		if g.extra != nil {
			links = append(links, g.extra[n]...)
			if int(n) >= len(g.ranks) {
				continue
			}
		}
		start, end, had := g.starts[n], g.starts[n+1], len(links)
		if end-start > block || cap(links)-had < block {
			links = append(slices.Grow(links, block), g.targets[start:end]...)
			continue
		}
		copied := [block]Node(g.targets[start:])
		*(*[block]Node)(links[had : had+block]) = copied
		links = links[:had+int(end-start)]
	}
	return links
}
