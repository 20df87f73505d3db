package listfile

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// maxGroups is the most members of an object that wraps or groups its words. One
// with more has them as its keys.
const maxGroups = 64

// jsonIn returns text from the first line that starts with a bracket or a brace.
func jsonIn(text string) string {
	startsLine := true
	for at, r := range text {
		if (r == '[' || r == '{') && startsLine {
			return strings.TrimRight(text[at:], "` \t\r\n")
		}
		startsLine = alphabet.IsLineEnd(r) || startsLine && alphabet.Bare(string(r)) == ""
	}
	return ""
}

// jsonEntries reads one JSON array or object, or JSON Lines. It also reports
// whether an object's keys were passed over that could have been the words.
func jsonEntries(text string) (entries iter.Seq[string], passedKeys, ok bool) {
	if json.Valid([]byte(text)) {
		if text[0] == '[' {
			return arrayEntries(text), false, true
		}
		entries, passedKeys = objectEntries(text, 0)
		return entries, passedKeys, true
	}
	rows := strings.FieldsFuncSeq(text, alphabet.IsLineEnd)
	for first := range rows {
		ok = json.Valid([]byte(first))
		break
	}
	return func(yield func(string) bool) {
		for row := range rows {
			if row = strings.TrimSpace(row); row != "" && row[0] != '#' && !yield(rowWord(row)) {
				return
			}
		}
	}, false, ok
}

// member is a value of an array, or of an object with its key.
type member struct{ key, value string }

// members yields those of a valid array or object, in order.
func members(text string) iter.Seq[member] {
	return func(yield func(member) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		if _, err := decoder.Token(); err != nil {
			return
		}
		for decoder.More() {
			var key string
			if text[0] == '{' {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			var value json.RawMessage
			if decoder.Decode(&value) != nil || !yield(member{key, string(value)}) {
				return
			}
		}
	}
}

func arrayEntries(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for element := range members(text) {
			if !yield(rowWord(element.value)) {
				return
			}
		}
	}
}

// rowWord returns a string, the first column of an array or the word of an object.
func rowWord(row string) string {
	var word string
	var columns []json.RawMessage
	var fields struct{ Word, Term, Lemma, Headword string }
	switch data := []byte(row); {
	case row[0] == '"' && json.Unmarshal(data, &word) == nil:
	case row[0] == '[' && json.Unmarshal(data, &columns) == nil && len(columns) > 0 && json.Unmarshal(columns[0], &word) == nil:
	case row[0] == '{' && json.Unmarshal(data, &fields) == nil:
		word = cmp.Or(fields.Word, fields.Term, fields.Lemma, fields.Headword)
	}
	return cmp.Or(strings.TrimSpace(word), notAWord(row))
}

// objectEntries finds the words of an object: in its lists, or else as its keys.
func objectEntries(text string, depth int) (entries iter.Seq[string], passedKeys bool) {
	const maxDepth = 3
	var few []member
	for m := range members(text) {
		if few = append(few, m); len(few) > maxGroups {
			break
		}
	}
	if word := rowWord(text); len(few) <= maxGroups && word != notAWord(text) && alphabet.IsLetters(word) {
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
