package listfile

import (
	"iter"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// objectEntries finds the words of an object: in its lists, or else as its keys.
func objectEntries(text string, depth int) (entries iter.Seq[string], passedKeys bool) {
	const maxDepth = 3
	var few []member
	for m := range members(text) {
		if few = append(few, m); len(few) > maxGroups {
			break
		}
	}
	if word := namedWord(text); len(few) <= maxGroups && alphabet.IsLetters(word) {
		return slices.Values([]string{word}), false // JSON Lines of one line
	}
	var lists []member
	for _, m := range few {
		switch {
		case len(few) > maxGroups && alphabet.IsLetters(few[maxGroups].key):
		case m.value[0] == '{' && isListName(m.key) && depth < maxDepth:
			return objectEntries(m.value, depth+1)
		case m.value[0] == '[' && holdsWords(m.value):
			lists = append(lists, m)
		}
	}
	if named := slices.IndexFunc(lists, func(m member) bool { return isListName(m.key) }); named >= 0 {
		lists = slices.DeleteFunc(lists, func(m member) bool { return !isListName(m.key) && isDescription(m.key) })
		return listEntries(slices.Values(lists)), false
	}
	if len(lists) > 0 {
		return listEntries(members(text)), len(lists) > 1 && alphabet.IsLetters(lists[0].key)
	}
	return func(yield func(string) bool) {
		for m := range members(text) {
			if !yield(strings.TrimSpace(m.key)) {
				return
			}
		}
	}, false
}

func listEntries(members iter.Seq[member]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for m := range members {
			if m.value[0] != '[' {
				continue
			}
			for entry := range arrayEntries(m.value) {
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// holdsWords tells an array of words from one of meanings or numbers.
func holdsWords(array string) bool {
	words, others := 0, 0
	for entry := range arrayEntries(array) {
		if alphabet.IsLetters(entry) {
			words++
		} else {
			others++
		}
		if words+others == sampleLines {
			break
		}
	}
	return words > others
}

// isListName reports whether a key is a usual name for a list of words.
func isListName(key string) bool {
	key = strings.ToLower(key)
	return strings.HasSuffix(key, "words") || slices.Contains([]string{"wordlist", "word_list", "list", "dictionary", "entries", "data"}, key)
}

// isDescription reports whether a key is a usual name for facts about a list.
func isDescription(key string) bool {
	return slices.Contains([]string{"tags", "authors", "languages", "sources", "categories"}, strings.ToLower(key))
}
