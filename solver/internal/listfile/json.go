package listfile

import (
	"cmp"
	"encoding/json"
	"iter"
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

// rowWord returns the word of a row, which an object need not name if it has no
// other text.
func rowWord(row string) string {
	if word := namedWord(row); word != "" {
		return word
	}
	var texts []string
	if row[0] == '{' {
		for m := range members(row) {
			if m.value[0] == '"' {
				texts = append(texts, namedWord(m.value))
			}
		}
	}
	if len(texts) == 1 && texts[0] != "" {
		return texts[0]
	}
	return notAWord(row)
}

// namedWord returns a string, the first column of an array or the word of an object.
func namedWord(row string) string {
	var word string
	var columns []json.RawMessage
	var fields struct{ Word, Term, Lemma, Headword string }
	switch data := []byte(row); {
	case row[0] == '"' && json.Unmarshal(data, &word) == nil:
	case row[0] == '[' && json.Unmarshal(data, &columns) == nil && len(columns) > 0 && json.Unmarshal(columns[0], &word) == nil:
	case row[0] == '{' && json.Unmarshal(data, &fields) == nil:
		word = cmp.Or(fields.Word, fields.Term, fields.Lemma, fields.Headword)
	}
	return strings.TrimSpace(word)
}
