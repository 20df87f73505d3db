// Package boardtext reads a board, the words to find on it and the options, from
// text as people type and paste it.
//
// No shape of text has a rule that says what it means. The reader makes every
// reading that the text allows, and judges them all by the costs in costs.go:
//
//  1. clean removes what only wraps a board, such as a code fence or a drawn box.
//  2. boards cuts rows from each place where a board could start, in each style.
//  3. readRest takes what is left above and below each board for words, or passes it over.
//  4. judge returns the cheapest reading, with its rival if that is near.
package boardtext

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// The tiles that are not letters.
const (
	Hole  = ""
	Blank = "?"
)

// maxCharacters is more than the largest board and the most words have together,
// so that a larger file is refused before it is read in several ways.
const maxCharacters = 600_000

// Each spelling of a text is cut into rows only so many times over, so that no text costs more than its length allows.
const leastWork, passes = 20_000, 24

// Reader reads text in the language of a dictionary.
type Reader struct {
	Lexicon *lexicon.Lexicon
	// MaxSide is the longest row that the caller takes. A longer run of letters
	// may be a square.
	MaxSide int
	// Finder returns a test of whether a typed word lies on a board. It only helps to
	// choose between readings, so it should be quick rather than sure.
	Finder func(rows [][]string, o Option) (holds func(word string) bool)
}

// Reading is one way to take the text.
type Reading struct {
	Rows   [][]string
	Words  []string // not yet folded or checked
	Option Option
}

// Result is the likeliest reading of some text.
type Result struct {
	Reading
	Filters
	// PassedOver means that some text was neither board nor words, as a title is.
	PassedOver bool
	// Rival is the next likeliest reading, unless that is far behind. With IsClose, the person should choose.
	Rival   *Reading
	IsClose bool
	// MayBeRow means that the first word may be a row with a slip in it.
	MayBeRow bool
	// IsStrip means that the board is one row or column, and was not written so on purpose.
	IsStrip bool
}

// reader is the state of one call.
type reader struct {
	Reader
	letters alphabet.Alphabet
	size    size
	// textBytes is the length of the text, and work is how many more bytes of it may be cut into rows.
	textBytes, work int
	// joinsQu makes one tile of Q and U in a run of letters.
	joinsQu bool
	inFile  bool
	// apart holds the words and the option that are given apart from a file.
	apart Reading
}

func (r Reader) start() *reader {
	return &reader{Reader: r, letters: (*dictionary.Dictionary)(r.Lexicon).Alphabet()}
}

// Read reads a command. Its errors are of the type [*lexicon.InputError].
func (r Reader) Read(text string) (Result, error) {
	rr := r.start()
	if plain, ok := rr.readPlain(text); ok {
		return Result{Reading: plain}, nil
	}
	return rr.read(text, Filters{})
}

// ReadFile reads a file that holds a board, and a command with more words and options.
func (r Reader) ReadFile(file, text string) (Result, error) {
	rr := r.start()
	var filters Filters
	text, err := cutFilters(withLineFeeds(alphabet.Visible(text)), &filters)
	if err != nil {
		return Result{}, err
	}
	_, text, rr.apart.Option = cutOption("", text)
	rr.inFile, rr.apart.Words = true, r.Words(afterLabel(text))
	return rr.read(file, filters)
}

// Words reads text that holds nothing but words and phrases.
func (Reader) Words(text string) []string {
	return listOf(strings.Split(withLineFeeds(alphabet.Visible(text)), "\n")).joined()
}

func (rr *reader) read(text string, filters Filters) (Result, error) {
	if len(text) > maxCharacters && countLetters(text) > maxCharacters {
		return Result{}, tooManyLetters.Mistake("", command.Number("limit", maxCharacters))
	}
	text, err := cutFilters(withLineFeeds(alphabet.Visible(text)), &filters)
	if err != nil {
		return Result{}, err
	}
	if r, ok := rr.readPlain(strings.TrimSpace(text)); ok {
		r.Words, r.Option = append(r.Words, rr.apart.Words...), cmp.Or(rr.apart.Option, r.Option)
		return Result{Reading: r, Filters: filters}, nil
	}
	if text, err = clean(text); err != nil {
		return Result{}, err
	}
	rr.size, text = cutSize(text)
	var boards []board
	for _, s := range spellings(text) {
		rr.joinsQu, rr.textBytes, rr.work = s.joinsQu, len(text), leastWork+passes*len(text)
		boards = append(boards, rr.boards(s.text, s.cost)...)
	}
	result, err := rr.judge(boards)
	result.Filters = filters
	return result, err
}

func countLetters(text string) int { return count([]rune(text), unicode.IsLetter) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// pattern compiles an expression on first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
