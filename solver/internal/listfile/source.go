package listfile

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// arrayStart finds the bracket that opens an array of strings in source code: at
// the start of a line, or after an assignment or a keyword.
var arrayStart = regexp.MustCompile(`(?m)(?:^[ \t]*|(?:=|\bdefault\b|\breturn\b|<-)[^"'\n]*?)([\[{(])(?:\s|[\[{(]|//.*|#.*|(?s:/\*.*?\*/)|\w+\s*:)*["']`)

// argument matches one string in brackets straight after a name: a call or an index.
var argument = regexp.MustCompile(`^\w[(\[]\s*(?:"[^"\n]*"|'[^'\n]*')\s*[)\]]`)

// listValue matches the start of a value that is a list, with any type before it.
var listValue = regexp.MustCompile(`^\s*[\w.]*[\[{(]`)

// tupleRow matches a short tuple that another follows.
var tupleRow = regexp.MustCompile(`^[^()\n]{0,200}\)\s*,\s*\(`)

// maxPreamble is how many bytes of imports and comments may come before an array.
const maxPreamble = 16 << 10

// sourceEntries reads the strings of each array in a file of source code.
func sourceEntries(text string) (entries iter.Seq[string], ok bool) {
	opening := text[:min(len(text), maxPreamble)]
	if !strings.ContainsAny(opening, "[{(") {
		return nil, false
	}
	at := arrayStart.FindStringSubmatchIndex(opening)
	if at == nil || !isPreamble(text[:at[2]]) {
		return nil, false
	}
	return func(yield func(string) bool) {
		for rest := text; at != nil; at = arrayStart.FindStringSubmatchIndex(rest) {
			array := sourceArray{rest: rest[at[2]:]}
			if call := argument.FindString(rest[max(at[2]-1, 0):]); call != "" && len(rest) < len(text) {
				array.rest = array.rest[len(call)-1:]
			} else if !array.yieldAll(yield) {
				return
			}
			rest = array.rest
		}
	}, true
}

// isPreamble tells the code above an array from a list with a bracket in a note.
func isPreamble(text string) bool {
	entries := 0
	for line := range lines(text) {
		first, _, _ := cutField(line, isDelimiter)
		if alphabet.IsLetters(first) && !slices.Contains(codeWords, first) {
			entries++
		}
	}
	return entries <= 2
}

var codeWords = strings.Fields("import from package using use include namespace public private static final class const let var val export def func fn pub")

// sourceArray reads one array, from its opening bracket.
type sourceArray struct {
	rest  string
	depth int
	key   string // what came before a colon, up to the next comma
	// inRow is set in a tuple among tuples, and inNotes after its first string.
	inRow, inNotes bool
	sawRow         bool
}

// yieldAll yields strings. Of a map it yields the keys, and of a record its word.
func (a *sourceArray) yieldAll(yield func(string) bool) bool {
	for a.rest != "" {
		text, isString := a.next()
		value, isKey := cutKeyMark(a.rest)
		namesList := isKey && isListName(text) && listValue.MatchString(value)
		isEntry := isString && !a.inNotes && (a.key == "" && (!isKey || a.depth == 1 && !namesList) || strings.EqualFold(a.key, "word") && !isKey)
		if isEntry && !yield(text) {
			return false
		}
		a.inNotes = a.inRow && (a.inNotes || isString)
		if isKey && !namesList {
			a.key = text
		}
		if a.depth == 0 {
			break
		}
	}
	return true
}

// cutKeyMark returns what follows the colon or arrow after a key.
func cutKeyMark(text string) (value string, found bool) {
	text = strings.TrimLeft(text, " \t")
	if value, found = strings.CutPrefix(text, ":"); found {
		return value, true
	}
	return strings.CutPrefix(text, "=>")
}

// next takes a string, a name, a comment or one other byte.
func (a *sourceArray) next() (text string, isString bool) {
	end := 1
	switch first := a.rest[0]; {
	case first == '"' || first == '\'':
		return a.nextString(), true
	case first == '#' || strings.HasPrefix(a.rest, "//"):
		end = indexOrEnd(a.rest, strings.IndexAny(a.rest, "\r\n"))
	case strings.HasPrefix(a.rest, "/*"):
		end = indexOrEnd(a.rest, strings.Index(a.rest, "*/"))
	case first == '[' || first == '{' || first == '(':
		a.depth++
		if first == '(' && a.depth == 2 {
			a.inRow = a.sawRow || tupleRow.MatchString(a.rest[1:])
			a.sawRow = a.inRow
		}
	case first == ']' || first == '}' || first == ')':
		a.depth--
		a.inRow = a.inRow && a.depth >= 2
	case first == ',':
		a.key = ""
	case isBare(a.rest[:1]):
		for end < len(a.rest) && isBare(a.rest[end:end+1]) {
			end++
		}
	}
	text, a.rest = a.rest[:end], a.rest[end:]
	return text, false
}

// nextString ends at its line's end if it is never closed.
func (a *sourceArray) nextString() string {
	quote, end := a.rest[0], 1
	for end < len(a.rest) && a.rest[end] != '\n' && (a.rest[end] != quote || a.rest[end-1] == '\\' || end+1 < len(a.rest) && isBare(a.rest[end+1:end+2])) {
		end++
	}
	text := a.rest[1:end]
	a.rest = a.rest[min(end+1, len(a.rest)):]
	if plain, err := strconv.Unquote(`"` + text + `"`); err == nil && utf8.ValidString(plain) {
		text = plain
	}
	return strings.TrimSpace(text)
}

func indexOrEnd(text string, index int) int {
	if index < 0 {
		return len(text)
	}
	return index
}
