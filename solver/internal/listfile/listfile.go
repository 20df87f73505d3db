// Package listfile reads the entries of a word list file, however it was saved.
// Whether an entry is a word is for the caller to decide.
package listfile

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"github.com/wordbot/wordbot/solver/textfile"
)

const (
	maxBytes   = 100 << 20
	maxEntries = 5_000_000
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

// Guess says how a file was taken, where it could be read in two ways.
type Guess struct {
	// Line is an opening line that could be a title or an entry.
	Line    string
	IsTitle bool
	// PassedKeys means that the words came from the arrays of a JSON object,
	// though its keys are words too.
	PassedKeys bool
	// PassedWords means that most lines have several more words, taken for notes.
	PassedWords bool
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

// entriesOf tries the formats from the strictest to the loosest.
func entriesOf(text string) (iter.Seq[string], Guess) {
	s := surveyOf(text)
	if s.lines == 0 {
		return lines(""), Guess{}
	}
	if at := listStart(s.sample); at >= 0 {
		if entries, passedKeys, ok := jsonEntries(jsonIn(text)); ok {
			guess := layout{headings: at, everyField: true}.guessAbout(s.sample)
			guess.PassedKeys = passedKeys
			return entries, guess
		}
	}
	if entries, ok := sourceEntries(text); ok {
		return entries, Guess{}
	}
	if entries, ok := hunspellEntries(text, s); ok {
		return entries, Guess{}
	}
	if h, ok := findHeader(text); ok {
		return h.entries(), Guess{}
	}
	table := layoutOf(s)
	guess := table.guessAbout(s.sample)
	guess.PassedWords = table.passesWords(s.sample)
	return table.entries(text, s.sample), guess
}

// notAWord returns an entry that the caller will count as skipped, even for text
// such as null.
func notAWord(text string) string { return "(" + text + ")" }
