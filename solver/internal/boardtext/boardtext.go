// Package boardtext reads a board, the words to find on it and the options, from
// text as people type and paste it. Each step has one job:
//
//  1. unwrap and stripFrame remove code, emoji, and the lines of a table or box.
//  2. cutFilters and cutSize take out the options and the size.
//  3. readMarks settles whether * and _ are tiles or markup.
//  4. readSections splits the board from a title and a word bank.
//  5. readBoardFirst splits rows and reads tiles.
//  6. words joins phrases.
package boardtext

import (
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

// Reader reads text in the language of a dictionary.
type Reader struct {
	Lexicon *lexicon.Lexicon
	// MaxSide is the longest row that the caller takes. A longer run of letters
	// may be a square.
	MaxSide int
	// CountOn says how many of a few typed words lie on a board. It only helps to
	// choose between readings, so it should be quick rather than sure.
	CountOn func(rows [][]string, words []string, o Option) int
}

// Reading is one way to take the text. Its rows may differ in length.
type Reading struct {
	Rows   [][]string
	Words  []string // not yet folded or checked
	Option Option
}

// Result is the likeliest reading of some text.
type Result struct {
	Reading
	Filters
	// HasTitle means that text above the board was passed over.
	HasTitle bool
	// Other is a second reading, if there is one, and Doubt words the difference.
	Other *Reading
	Doubt func(otherText string) *lexicon.Doubt
}

// reader is the state of one call.
type reader struct {
	Reader
	letters alphabet.Alphabet
	quTiles quRule
	// hasMoreWords is set for a file whose words are given apart from it.
	inFile, hasMoreWords bool
}

func (r Reader) start() *reader {
	return &reader{Reader: r, letters: (*dictionary.Dictionary)(r.Lexicon).Alphabet()}
}

// Read reads a command. Its errors are of the type [*lexicon.InputError].
func (r Reader) Read(text string) (Result, error) {
	rr := r.start()
	if plain, ok := rr.readPlain(text); ok {
		return rr.result(plain, Filters{}), nil
	}
	var filters Filters
	taken, err := rr.read(text, &filters)
	if err != nil {
		return Result{}, err
	}
	return rr.result(taken, filters), nil
}

// ReadFile reads a file that holds a board, and a command with more words and options.
func (r Reader) ReadFile(file, text string) (Result, error) {
	rr := r.start()
	var filters Filters
	text, err := cutFilters(alphabet.Visible(text), &filters)
	if err != nil {
		return Result{}, err
	}
	more := rr.readAfterBoard(text)
	rr.inFile, rr.hasMoreWords = true, len(more.words) > 0
	taken, err := rr.read(file, &filters)
	if err != nil {
		return Result{}, err
	}
	return rr.result(taken.followedBy(more), filters), nil
}

// Words reads text that holds nothing but words and phrases.
func (r Reader) Words(text string) []string {
	return words(r.start().tokenize(alphabet.Visible(text)), false)
}

func (rr *reader) read(text string, filters *Filters) (reading, error) {
	text = stripFrame(unwrap(text))
	if len(text) > maxCharacters && countCharacters(text) > maxCharacters {
		return reading{}, tooManyLetters.Mistake("", command.Number("limit", maxCharacters))
	}
	text, err := cutFilters(text, filters)
	if err != nil {
		return reading{}, err
	}
	stated, text := cutSize(text)
	r, err := rr.readMarks(withPlainListMarks(withBankBelow(text)))
	if err != nil || stated == (size{}) {
		return r, err
	}
	return rr.fitSize(r, stated)
}

func (rr *reader) result(r reading, filters Filters) Result {
	r = rr.withPhrases(r).withDividerDoubt()
	if r.other == nil && !r.hasFind && (r.option == "" || !rr.inFile) {
		r = rr.withOptionDoubt(r)
	}
	result := Result{Reading: r.export(), Filters: filters, HasTitle: r.hasTitle}
	if r.other != nil {
		other := r.other.export()
		result.Other, result.Doubt = &other, r.doubt.word
	}
	return result
}
