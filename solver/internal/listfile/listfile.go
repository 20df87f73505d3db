// Package listfile reads the entries of a word list file, however it was saved.
// Whether an entry is a word is for the caller to decide.
package listfile

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/textfile"
)

const (
	maxBytes   = 100 << 20
	maxEntries = 5_000_000
	// fence stands round a list that was copied from a chat.
	fence = "```"
)

var (
	errTooLarge = errors.New("the file is over the limit of 100 MB")
	errTooMany  = errors.New("the file is over the limit of 5 million words")
)

// List is what a file holds.
type List struct {
	Entries []string
	Guess   Guess
}

// Guess names an opening line that could be a title or an entry, if there is one,
// and says which it was taken for.
type Guess struct {
	Line    string
	IsTitle bool
}

// Read returns the entries of a file. Its errors leave the path to the caller.
func Read(path, encoding string) (List, error) {
	data, err := readBytes(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return List{}, pathErr.Err
	} else if err != nil {
		return List{}, err
	}
	return Parse(data, encoding)
}

func readBytes(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, errTooLarge
	}
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if len(data) > maxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// Parse returns the entries in the contents of a file.
func Parse(data []byte, encoding string) (List, error) {
	text, err := textfile.Decode(data, encoding)
	if err != nil {
		return List{}, err
	}
	all, guess := entriesOf(text)
	entries := make([]string, 0, min(strings.Count(text, "\n")+1, maxEntries))
	for entry := range all {
		if len(entries) == maxEntries {
			return List{}, errTooMany
		}
		entries = append(entries, entry)
	}
	return List{entries, guess}, nil
}

func entriesOf(text string) (iter.Seq[string], Guess) {
	var sample []string
	for line := range lines(text) {
		if sample = append(sample, line); len(sample) == sampleLines {
			break
		}
	}
	if len(sample) == 0 {
		return lines(""), Guess{}
	}
	if at := listStart(sample); at >= 0 {
		if array := arrayIn(text); json.Valid([]byte(array)) {
			return arrayEntries(array), layout{headings: at, everyField: true}.guessAbout(sample)
		}
	}
	table := layoutOf(sample)
	return func(yield func(string) bool) {
		skip := table.headings
		for line := range lines(text) {
			if skip > 0 {
				skip--
			} else if !table.yieldEntries(line, yield) {
				return
			}
		}
	}, table.guessAbout(sample)
}

// arrayIn returns text from the first line that starts with a bracket.
func arrayIn(text string) string {
	startsLine := true
	for at, r := range text {
		if r == '[' && startsLine {
			return strings.TrimRight(text[at:], "` \t\r\n")
		}
		startsLine = alphabet.IsLineEnd(r) || startsLine && alphabet.Bare(string(r)) == ""
	}
	return ""
}

// lines yields the lines that hold anything, trimmed and without comments. A
// spreadsheet's empty row holds nothing.
func lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.FieldsFuncSeq(text, alphabet.IsLineEnd) {
			if !isBare(line) {
				line = withoutComment(strings.TrimSpace(alphabet.Visible(line)))
				if strings.Trim(line, delimiters+` "`) == "" || strings.HasPrefix(line, fence) {
					continue
				}
			}
			if !yield(line) {
				return
			}
		}
	}
}

// isBare reports whether line is nothing but ASCII letters, as most lines are.
func isBare(line string) bool {
	for i := range len(line) {
		if lower := line[i] | ('a' - 'A'); lower < 'a' || lower > 'z' {
			return false
		}
	}
	return true
}

func withoutComment(line string) string {
	before, _, found := strings.Cut(line, "#")
	if last, _ := utf8.DecodeLastRuneInString(before); found && alphabet.IsLetters(string(last)) {
		return line // as in C#
	}
	return strings.TrimSpace(before)
}

// arrayEntries yields the elements of a valid JSON array. An element that is an
// array or an object is a row, whose word is its first column or its "word".
func arrayEntries(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		if _, err := decoder.Token(); err != nil {
			return
		}
		for decoder.More() {
			var element json.RawMessage
			if decoder.Decode(&element) != nil || !yield(elementWord(element)) {
				return
			}
		}
	}
}

func elementWord(element json.RawMessage) string {
	var word string
	var columns []json.RawMessage
	var fields struct{ Word string }
	switch {
	case element[0] == '"' && json.Unmarshal(element, &word) == nil:
	case json.Unmarshal(element, &columns) == nil && len(columns) > 0 && json.Unmarshal(columns[0], &word) == nil:
	case json.Unmarshal(element, &fields) == nil && fields.Word != "":
		word = fields.Word
	default:
		return "(" + string(element) + ")" // so that null and true are not taken for words
	}
	return strings.TrimSpace(word)
}
