package boardtext

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Filters are the options that cannot be taken for a word, and so may stand anywhere.
type Filters struct {
	MinLetters      int // 0 if not given
	Everyday, Count bool
}

// The names of the filters.
const (
	everydayFilter = "+everyday"
	countFilter    = "+count"
	minFilter      = "min"
)

// Words returns the filters as they are typed.
func (f Filters) Words() []string {
	var words []string
	if f.MinLetters != 0 {
		words = append(words, minFilter, strconv.Itoa(f.MinLetters))
	}
	if f.Everyday {
		words = append(words, everydayFilter)
	}
	if f.Count {
		words = append(words, countFilter)
	}
	return words
}

// filter matches +count, min 5, 4 letters, 4+ letters and at least 4 letters. The
// last group is for the number of an item in a list, as in "min 2. max".
var filter = pattern(`(?i)(?:^|\s)(\+\pL+|min(?:imum)?[ =]*-?\d+(?: letters?)?|(?:at least |at most |up to |max(?:imum)?[ =]*)?-?\d+\+? letters?)\b([.)] +\pL)?`)

// upperLimit matches a length that must not be taken for the shortest.
var upperLimit = pattern(`(?i)^(?:max|at most|up to)`)

// cutFilters moves the filters out of text.
func cutFilters(text string, f *Filters) (string, error) {
	if !strings.ContainsAny(text, "+0123456789") {
		return text, nil
	}
	var rest strings.Builder
	kept := 0
	for _, at := range filter().FindAllStringSubmatchIndex(text, -1) {
		if isListItem := at[4] >= 0; isListItem {
			continue
		}
		if err := f.set(text[at[2]:at[3]]); err != nil {
			return "", err
		}
		rest.WriteString(strings.TrimSuffix(text[kept:at[2]], " "))
		kept = at[3]
	}
	return rest.String() + text[kept:], nil
}

func (f *Filters) set(typed string) error {
	number := strings.TrimFunc(typed, func(r rune) bool { return r != '-' && !unicode.IsDigit(r) })
	switch letters, _ := strconv.Atoi(number); { // one that overflows is out of range too
	case strings.EqualFold(typed, everydayFilter):
		f.Everyday = true
	case strings.EqualFold(typed, countFilter):
		f.Count = true
	case number == "":
		return filterUnknown.Mistake(typed)
	case upperLimit().MatchString(typed):
		return command.WithExample(longestUnknown.Mistake(typed), "RSTA/EINO/LPDM min 4")
	case letters < 1 || letters > wordlist.MaxLetters:
		return command.WithExample(shortestInvalid.Mistake(typed, command.Number("limit", wordlist.MaxLetters)), "RSTA/EINO/LPDM min 4")
	case f.MinLetters != 0 && f.MinLetters != letters:
		return command.WithExample(shortestRepeated.Mistake(typed), "RSTA/EINO/LPDM min 4")
	default:
		f.MinLetters = letters
	}
	return nil
}
