// Package listfile reads the entries of a word list file. Its syntax cuts it into
// columns, each column is judged by the same measures, and a clear winner is
// loaded. Otherwise the error asks which is meant. Whether an entry is a word is
// for the caller to decide.
package listfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/wordbot/wordbot/solver/textfile"
)

const (
	maxBytes   = 100 << 20
	maxEntries = 5_000_000
	maxCells   = 5 * maxEntries
)

var (
	errTooLarge = errors.New("the file is over the limit of 100 MB")
	errTooMany  = errors.New("the file is over the limit of 5 million words, or 25 million cells")
	errEncoding = errors.New("the file is not text in the expected encoding: save it as plain text or CSV in UTF-8, or name its encoding in WORDBOT_WORDS_ENCODING, such as windows-1252 or iso-8859-2")
)

// Options are what the operator has said about a file.
type Options struct {
	Encoding string
	// Column is a heading, a number from 1, or "all". A plain list ignores it.
	Column string
	// IsEnglish tells columns of translations from columns of one language.
	IsEnglish func(word string) bool
}

// List is what a file holds.
type List struct {
	Entries []string
	// Titles are the lines that were passed over as titles.
	Titles []string
	// Articles is the number of entries that lost a word such as "der" or "to".
	Articles int
}

// Read returns the entries of a file. Its errors leave the path to the caller.
func Read(path string, options Options) (List, error) {
	data, err := readBytes(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return List{}, pathErr.Err
	} else if err != nil {
		return List{}, err
	}
	return Parse(data, options)
}

func readBytes(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if len(data) > maxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// Parse returns the entries in the contents of a file.
func Parse(data []byte, options Options) (List, error) {
	text, err := textfile.Decode(data, options.Encoding)
	if errors.Is(err, textfile.ErrNotText) {
		return List{}, errEncoding
	} else if err != nil {
		return List{}, err
	}
	t, err := jsonTable(text)
	if t == nil && err == nil {
		t, err = textTable(text, options.Column)
	}
	if err != nil {
		return List{}, err
	}
	cells, err := t.choose(options)
	if err != nil {
		return List{}, err
	}
	list := listOf(cells)
	if len(list.Entries) > maxEntries {
		return List{}, errTooMany
	}
	list.Titles = t.titles
	return list, nil
}
