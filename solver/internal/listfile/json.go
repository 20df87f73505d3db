package listfile

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

const (
	// maxGroups is the most members of an object that wraps or groups its words. One with more has them as its keys.
	maxGroups = 64
	maxDepth  = 4
)

// jsonTable cuts JSON, JSON Lines or source code. It returns nil for any other text.
func jsonTable(text string) (*table, error) {
	text = strings.TrimSpace(text)
	if first, _, _ := strings.Cut(text, "\n"); strings.IndexAny(first, "[{") == 0 {
		if json.Valid([]byte(text)) {
			return valueTable(text, 0)
		} else if json.Valid([]byte(first)) {
			return recordTable(func(yield func(string, string) bool) {
				for line := range strings.FieldsFuncSeq(text, alphabet.IsLineEnd) {
					if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield("", line) {
						return
					}
				}
			})
		}
	}
	converted, err := sourceAsJSON(text)
	if converted == "" {
		return nil, err
	}
	return valueTable(converted, 0)
}

// members yields the keys and values of a valid object in order, or the values of an array.
func members(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		for _, err := decoder.Token(); err == nil && decoder.More(); {
			var key string
			if text[0] == '{' {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			var value json.RawMessage
			if decoder.Decode(&value) != nil || !yield(key, string(value)) {
				return
			}
		}
	}
}

// cellOf returns a string's text. Any other value, even null, gives a cell that counts as one entry and no word.
func cellOf(value string) (cell string) {
	if value[0] == '"' && json.Unmarshal([]byte(value), &cell) == nil {
		return cell
	} else if number.MatchString(value) {
		return value
	}
	return "(…)"
}

// recordTable makes a row of each value, with a column for each key.
func recordTable(values iter.Seq2[string, string]) (*table, error) {
	t, cells := &table{}, 0
	for _, value := range values {
		t.rows++
		if t.rows > maxEntries {
			return nil, errTooMany
		} else if value[0] != '[' && value[0] != '{' || !json.Valid([]byte(value)) {
			t.add(0, cellOf(value))
			continue
		}
		at := 0
		for key, field := range members(value) {
			if key != "" {
				if at = slices.IndexFunc(t.columns, func(c column) bool { return c.heading == key || c.heading == "" }); at < 0 {
					at = len(t.columns)
				}
			}
			t.add(at, cellOf(field))
			if key != "" && at < maxColumns {
				t.columns[at].heading = key
			}
			at, cells = at+1, cells+1
			if cells > maxCells {
				return nil, errTooMany
			}
		}
	}
	return t, nil
}

// valueTable finds the words of an object in the lists that it wraps, or else in its keys.
func valueTable(text string, depth int) (*table, error) {
	if text[0] == '[' {
		return recordTable(members(text))
	}
	var keys, values []string
	for key, value := range members(text) {
		keys, values = append(keys, key), append(values, value)
		if len(keys) > maxEntries {
			return nil, errTooMany
		}
	}
	if share(keys, func(key string) bool { return isAmong(headingNames, key) }) > 0.5 && !strings.ContainsAny(text[1:], "[{") && slices.ContainsFunc(values, hasLetter) {
		return recordTable(members("[" + text + "]")) // JSON Lines of one line
	}
	groups := &table{}
	for i, value := range values {
		key := strings.ToLower(keys[i])
		isNamed := value[0] == '[' && strings.HasSuffix(key, "words") || isAmong([]string{"words", "wordlist", "list", "dictionary", "data", "entries"}, key)
		if len(keys) > maxGroups && isLetters(key) || depth == maxDepth || value[0] != '[' && (value[0] != '{' || !isNamed && !strings.Contains(value, "[")) {
			continue
		}
		t, err := valueTable(value, depth+1)
		if err != nil {
			return nil, err
		}
		// An array of meanings is no list, and nor are the keys of a note.
		if rivals := t.rivals(); len(rivals) > 0 && (isNamed || !t.isKeys && share(rivals[0].cells, isLetters) > 0.5) {
			if len(rivals) > 1 && !t.isOneList {
				return t, nil
			}
			rivals[0].cells = t.filled(rivals[0])
			groups.columns = append(groups.columns, column{key, cellsOf(rivals)})
		}
	}
	if len(groups.columns) == 0 || 3*len(cellsOf(groups.columns)) < len(keys) {
		return &table{columns: []column{{cells: keys}}, isKeys: true}, nil
	}
	// Groups are one list, unless one is named as the words, or they may be languages or the synonyms of their keys.
	groups.isOneList = len(groups.columns) == 1 || share(keys, func(key string) bool { return isAmong(languageNames, key) || isAmong(wordNames[0], key) }) == 0 &&
		(len(cellsOf(groups.columns)) > 2*len(keys) || share(keys, isFiller) == 1 || share(keys, isLetters) == 0)
	if !groups.isOneList {
		groups.columns = append(groups.columns, column{"keys", keys})
	}
	return groups, nil
}
