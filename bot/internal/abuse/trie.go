package abuse

import "iter"

// trie holds folded terms. Its first node is the root.
type trie []node

// node is a letter of a term. A link of 0 leads nowhere.
type node struct {
	child, sibling int32
	kind           kind // of the term that ends here
	letter         byte
}

// term is a listed word or phrase, at some bytes of a text.
type term struct {
	kind
	start, end int
}

func (t term) letters() int { return t.end - t.start }

func (t trie) next(from int32, letter byte) int32 {
	at := t[from].child
	for at != 0 && t[at].letter != letter {
		at = t[at].sibling
	}
	return at
}

func (t *trie) add(word string, k kind) {
	var at int32
	for _, letter := range []byte(word) {
		next := t.next(at, letter)
		if next == 0 {
			next = int32(len(*t))
			*t = append(*t, node{sibling: (*t)[at].child, letter: letter})
			(*t)[at].child = next
		}
		at = next
	}
	(*t)[at].kind |= k
}

// from yields the terms that begin at a byte of text, the shortest first.
func (t trie) from(text string, start int) iter.Seq[term] {
	return func(yield func(term) bool) {
		var at int32
		for i := start; i < len(text); i++ {
			if at = t.next(at, text[i]); at == 0 || t[at].kind != 0 && !yield(term{t[at].kind, start, i + 1}) {
				return
			}
		}
	}
}

// kindOf returns 0 for a word that is on no list.
func (t trie) kindOf(word string) kind {
	for found := range t.from(word, 0) {
		if found.end == len(word) {
			return found.kind
		}
	}
	return 0
}

// unstretched returns the term that goes on from a node as a word does with fewer of its repeated letters, as JEWS for JEEWWSS.
func (t trie) unstretched(at int32, word string) (_ string, found bool) {
	if word == "" {
		return "", t[at].kind != 0
	}
	rest := afterRun(word)
	for kept := 1; kept <= len(word)-len(rest); kept++ {
		if at = t.next(at, word[0]); at == 0 {
			break
		}
		if tail, found := t.unstretched(at, rest); found {
			return word[:kept] + tail, true
		}
	}
	return "", false
}
