// Package packed is the file format of the built-in lists other than English.
//
// A file is gzipped text: the list's notice, a form feed, and a line for each
// entry. A line starts with a byte that says how many bytes its spelling shares
// with the one before, counted from "0". The rest of the spelling follows, and
// then a byte each for its kind and its rank.
package packed

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Kind says what an entry is.
type Kind byte

// The kinds of entry.
const (
	Plain      Kind = ' '
	Inflection Kind = '+' // an everyday word that is not a base form
	Grim       Kind = '!' // accepted, but about death, violence or the like
	Crude      Kind = '~' // accepted, but with a crude meaning too
	Refused    Kind = '-' // not accepted; in ROT13
	Stem       Kind = '*' // a pattern for refused words; in ROT13
	Absent     Kind = '/' // in a file of changes, a word that the earlier edition lacks
)

// Entry is one line of a file.
type Entry struct {
	Spelling string
	Kind     Kind
	Rank     wordlist.Rank
}

const (
	noticeEnd = "\f"
	maxShared = '~' - '0'
	// lineExtra counts the bytes of a line that are not spelling.
	lineExtra = 4
)

// Write packs a notice and entries, which take least room if sorted.
func Write(w io.Writer, notice string, entries []Entry) error {
	text := []byte(strings.ReplaceAll(notice, noticeEnd, "") + noticeEnd)
	last := ""
	for _, e := range entries {
		shared := 0
		for shared < min(len(last), len(e.Spelling), maxShared) && last[shared] == e.Spelling[shared] {
			shared++
		}
		text = append(append(text, '0'+byte(shared)), e.Spelling[shared:]...)
		text = append(text, byte(e.Kind), '0'+byte(e.Rank), '\n')
		last = e.Spelling
	}
	zipped, err := gzip.NewWriterLevel(w, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = zipped.Write(text)
	return errors.Join(err, zipped.Close())
}

// Read returns the notice and calls visit for each entry, whose spelling lasts only for that call.
func Read(r io.Reader, visit func(spelling []byte, kind Kind, rank wordlist.Rank)) (notice string, err error) {
	zipped, err := gzip.NewReader(r)
	if err != nil {
		return "", err
	}
	text := bufio.NewReader(zipped)
	notice, err = text.ReadString(noticeEnd[0])
	if err != nil {
		return "", fmt.Errorf("the list has no notice: %w", err)
	}
	var spelling []byte
	for {
		line, err := text.ReadSlice('\n')
		if err == io.EOF && len(line) == 0 {
			return strings.TrimSuffix(notice, noticeEnd), nil
		} else if err != nil {
			return "", fmt.Errorf("the line %q is unfinished: %w", line, err)
		}
		if len(line) < lineExtra {
			return "", fmt.Errorf("the line %q is too short", line)
		}
		end := len(line) - (lineExtra - 1)
		shared, rank := int(line[0]-'0'), wordlist.Rank(line[end+1]-'0')
		if shared > len(spelling) || rank < wordlist.Basic || rank > wordlist.Rare {
			return "", fmt.Errorf("the line %q is damaged", line)
		}
		spelling = append(spelling[:shared], line[1:end]...)
		visit(spelling, Kind(line[end]), rank)
	}
}
