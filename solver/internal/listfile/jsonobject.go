package listfile

import (
	"iter"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// maxDepth is how many objects may wrap the words.
const maxDepth = 3

// objectEntries finds the words of an object: in its lists, or else as its keys.
func objectEntries(text string, depth int) (entries iter.Seq[string], passedKeys bool) {
	var few []member
	for m := range members(text) {
		if few = append(few, m); len(few) > maxGroups {
			break
		}
	}
	if word := namedWord(text); len(few) <= maxGroups && alphabet.IsLetters(word) && isRecord(few) {
		return slices.Values([]string{word}), false // JSON Lines of one line
	}
	var lists, objects []member
	for _, m := range few {
		switch {
		case len(few) > maxGroups && alphabet.IsLetters(few[maxGroups].key):
		case m.value[0] == '{' && isListName(m.key) && depth < maxDepth && !hasTwin(m, few):
			return objectEntries(m.value, depth+1)
		case m.value[0] == '{':
			objects = append(objects, m)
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
	if len(objects) == 1 && wrapsList(objects[0].value, depth+1) {
		return objectEntries(objects[0].value, depth+1)
	}
	return func(yield func(string) bool) {
		for m := range members(text) {
			if !yield(strings.TrimSpace(m.key)) {
				return
			}
		}
	}, false
}

// isRecord tells the fields of one entry from a map that has "word" among its keys.
func isRecord(fields []member) bool {
	unusual := 0
	for _, m := range fields {
		if name := strings.ToLower(m.key); alphabet.IsLetters(name) && !slices.Contains(wordNames, name) && !slices.Contains(columnNames, name) {
			unusual++
		}
	}
	return 2*unusual <= len(fields)
}

// hasTwin reports whether an object opens with the same field as one under an
// ordinary key. Both are then notes on their keys.
func hasTwin(object member, all []member) bool {
	field := firstKey(object.value)
	return slices.ContainsFunc(all, func(m member) bool {
		return m.value[0] == '{' && !isListName(m.key) && firstKey(m.value) == field
	})
}

func firstKey(object string) string {
	for m := range members(object) {
		return m.key
	}
	return ""
}

// wrapsList reports whether an object holds a named array of words, however far in.
func wrapsList(object string, depth int) bool {
	if depth > maxDepth {
		return false
	}
	for m := range members(object) {
		isNamed := isListName(m.key) || slices.Contains([]string{"items", "results", "values"}, strings.ToLower(m.key))
		if m.value[0] == '[' && isNamed && holdsWords(m.value) || m.value[0] == '{' && wrapsList(m.value, depth+1) {
			return true
		}
	}
	return false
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
