package freedict

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// volume is one language's pair of files.
type volume struct {
	*language
	indexPath, textPath string

	mu      sync.Mutex
	index   index
	indexed os.FileInfo // the file that index was read from

	// loaded holds every article of a volume that is in memory, and has no files.
	loaded map[place]article
}

func (v *volume) installed() bool {
	_, err := os.Stat(v.indexPath)
	return err == nil
}

// currentIndex reads the index on first use, and again after an upgrade has replaced it.
func (v *volume) currentIndex(lex *lexicon.Lexicon) (index, error) {
	if v.loaded != nil {
		return v.index, nil
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	file, err := os.Open(v.indexPath)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if v.indexed == nil || v.indexed.Size() != info.Size() || !v.indexed.ModTime().Equal(info.ModTime()) {
		rows, err := readIndex(file, func(headword string) string { return fold(lex, headword) })
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.indexPath, err)
		}
		v.index, v.indexed = rows, info
	}
	return v.index, nil
}

// fold returns a headword as a game spells it, or "" for a phrase or an affix.
func fold(lex *lexicon.Lexicon, headword string) string {
	word, err := lex.Word(headword)
	if err != nil || strings.ContainsFunc(headword, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return ""
	}
	return word
}

// articles reads the articles at some places.
func (v *volume) articles(places []place) (articles []article, err error) {
	if len(places) == 0 || v.loaded != nil {
		for _, p := range places {
			articles = append(articles, v.loaded[p])
		}
		return articles, nil
	}
	file, err := os.Open(v.textPath)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	packed, err := openDictzip(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", v.textPath, err)
	}
	for _, p := range places {
		text, err := packed.read(p)
		if err == nil && !utf8.ValidString(text) {
			err = errors.New("an article is not UTF-8")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.textPath, err)
		}
		articles = append(articles, parseArticle(text))
	}
	return articles, nil
}

// check reads both files to their ends, and keeps nothing.
func (v *volume) check() error {
	indexFile, err := os.Open(v.indexPath)
	if err != nil {
		return err
	}
	defer indexFile.Close()
	rows, err := readIndex(indexFile, strings.ToLower)
	if err != nil {
		return fmt.Errorf("%s: %w", v.indexPath, err)
	}
	textFile, err := os.Open(v.textPath)
	if err != nil {
		return err
	}
	defer textFile.Close()
	if err := checkText(textFile, rows); err != nil {
		return fmt.Errorf("%s: %w", v.textPath, err)
	}
	return nil
}

func checkText(file *os.File, rows index) error {
	if _, err := openDictzip(file); err != nil {
		return err
	}
	text, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	size, err := io.Copy(io.Discard, text) // gzip compares its checksum at the end
	if err == nil && slices.ContainsFunc(rows, func(row indexRow) bool { return row.end() > size }) {
		return errors.New("the text is shorter than its index says")
	}
	return err
}
