// Package wordnet looks up meanings in an installed copy of Princeton's WordNet.
// It searches the files in place, and holds nothing in memory between look-ups.
package wordnet

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Dictionary is safe for concurrent use. One that found no WordNet, or a nil
// one, knows no meanings.
type Dictionary struct {
	folder string
	loaded map[string]*file
}

// Entry is one base form of a word in one part of speech.
type Entry struct {
	Lemma    string   // such as "mouse" for "mice"
	Part     string   // "noun", "verb", "adjective" or "adverb"
	Meanings []string // the commonest first

	attested int // how many of its senses WordNet's sample of texts uses
}

// Open finds WordNet in a folder or its "dict" subfolder, or, given "", in the
// usual places.
func Open(folder string) *Dictionary {
	places := []string{folder}
	if folder == "" {
		places = usualPlaces()
	}
	for _, place := range places {
		for _, candidate := range []string{place, filepath.Join(place, "dict")} {
			if _, err := os.Stat(filepath.Join(candidate, "index.noun")); err == nil {
				return &Dictionary{folder: candidate}
			}
		}
	}
	return &Dictionary{}
}

// Load reads a folder's WordNet into memory, for a caller that looks up every word.
func Load(folder string) (*Dictionary, error) {
	d := &Dictionary{folder: folder, loaded: map[string]*file{}}
	for _, p := range parts() {
		for _, name := range []string{"index." + p.file, "data." + p.file, p.file + ".exc"} {
			text, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return nil, err
			}
			d.loaded[name] = &file{bytes.NewReader(text), int64(len(text))}
		}
	}
	return d, nil
}

func usualPlaces() []string {
	places := []string{
		os.Getenv("WNSEARCHDIR"), os.Getenv("WNHOME"), // WordNet's own settings
		"/usr/share/wordnet", "/usr/share/wordnet-3.0", "/usr/local/share/wordnet", "/usr/local/WordNet-3.0",
		"/opt/homebrew/opt/wordnet", "/usr/local/opt/wordnet",
	}
	return slices.DeleteFunc(places, func(place string) bool { return place == "" })
}

// Folder returns where WordNet was found, or "".
func (d *Dictionary) Folder() string {
	if d == nil {
		return ""
	}
	return d.folder
}

// Lookup returns the entries for a lower-case word and for the words that it is
// an inflection of, the likeliest first. It leaves out names, abbreviations,
// slurs and obscene senses. An error means that the files are damaged.
func (d *Dictionary) Lookup(word string) ([]Entry, error) {
	if d.Folder() == "" || word == "" {
		return nil, nil
	}
	db := database{folder: d.folder, open: map[string]*file{}}
	maps.Copy(db.open, d.loaded)
	defer db.close()

	var entries []Entry
	for _, part := range parts() {
		lemmas, err := db.baseForms(part, word)
		if err != nil {
			return nil, fmt.Errorf("reading WordNet: %w", err)
		}
		for _, lemma := range lemmas {
			entry, err := db.entry(part, lemma)
			if err != nil {
				return nil, fmt.Errorf("reading WordNet: %w", err)
			}
			if len(entry.Meanings) > 0 {
				entries = append(entries, entry)
			}
		}
	}
	// "Are" is a form of "be" before it is a unit of area, but "rose" is a
	// flower before it is a form of "rise".
	rank := func(e Entry) int {
		switch {
		case e.attested == 0:
			return 2
		case e.Lemma != word:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(b.attested, a.attested)) })
	return entries, nil
}

// entry reads an index line, which is the lemma, the part of speech, the number
// of senses, the kinds of pointer with their number first, the number of senses
// again, the number attested, and where each sense is in the data file.
func (db database) entry(p part, lemma string) (Entry, error) {
	entry := Entry{Lemma: strings.ReplaceAll(lemma, "_", " "), Part: p.name}
	index := "index." + p.file
	lines, err := db.search(index, lemma)
	if err != nil || len(lines) == 0 {
		return entry, err
	}
	fields := strings.Fields(lines[0])
	senses := count(fields, 2, 10)
	if senses < 1 || senses > len(fields)-6 {
		return entry, damaged(index)
	}
	entry.attested = count(fields, len(fields)-senses-1, 10)
	for _, offset := range fields[len(fields)-senses:] {
		sense, err := db.synset(p.file, offset)
		if err != nil {
			return entry, err
		}
		offensive, err := db.offensive(sense)
		if err != nil {
			return entry, err
		}
		// A name or an abbreviation is listed with its capitals.
		if !offensive && sense.definition != "" && slices.Contains(sense.words, lemma) {
			entry.Meanings = append(entry.Meanings, sense.definition)
		}
	}
	return entry, nil
}

// count reads a field as a small number, and is -1 if there is no such thing.
func count(fields []string, i, base int) int {
	if i >= len(fields) {
		return -1
	}
	n, err := strconv.ParseUint(fields[i], base, 16)
	if err != nil {
		return -1
	}
	return int(n)
}
