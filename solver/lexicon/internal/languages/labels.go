package main

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/labelfile"
)

//go:embed labels
var labelFiles embed.FS

// labels holds one language's files. docs/contributor/languages.md says what each is for.
type labels struct {
	added                        []form
	dropped, base, inflected     wordSet
	everyday, familiar, uncommon wordSet
	grim, crude, refused         wordSet
}

// readLabels takes a missing file as empty, but for the refused words.
func readLabels(files fs.FS, code string) (labels, error) {
	const refusedFile = "refused.rot13"
	var problems []error
	entries := func(name string) []string {
		found, err := labelfile.Entries(files, path.Join("labels", code, name))
		if name == refusedFile || !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		return found
	}
	read := func(name string) wordSet {
		set, err := parseWordSet(entries(name), alphabet.ForBuiltIn(code))
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", name, err))
		}
		return set
	}
	added, err := parseAdded(entries("added.txt"))
	l := labels{
		added: added, dropped: read("dropped.txt"), base: read("base.txt"), inflected: read("inflected.txt"),
		everyday: read("everyday.txt"), familiar: read("familiar.txt"), uncommon: read("uncommon.txt"),
		grim: read("grim.txt"), crude: read("crude.rot13"), refused: read(refusedFile),
	}
	return l, errors.Join(append(problems, err, l.checkEveryday())...)
}

// checksum ties a list to the labels that it was made from, so that a test can tell
// without the sources that one of them has changed alone. Spacing and comments do not count.
func checksum(files fs.FS, code string, list []byte) ([]byte, error) {
	l, err := readLabels(files, code)
	sum := sha256.Sum256(fmt.Append(slices.Clone(list), l))
	return fmt.Appendf(nil, "%x\n", sum), err
}

func (l labels) checkEveryday() error {
	others := []wordSet{l.familiar, l.uncommon, l.dropped, l.grim, l.crude, l.refused}
	for word := range l.everyday.words {
		if slices.ContainsFunc(others, func(other wordSet) bool { return other.words[word] }) {
			return fmt.Errorf("everyday.txt: %q has another label too", word)
		}
	}
	return nil
}

// parseAdded reads entries that each give a base form and then its inflections, with commas between.
func parseAdded(entries []string) ([]form, error) {
	var forms []form
	for _, entry := range entries {
		spellings := strings.Split(entry, ",")
		for _, spelling := range spellings {
			if !alphabet.IsLetters(spelling) {
				return nil, fmt.Errorf("added.txt: %q is not a word", spelling)
			}
			forms = append(forms, form{spelling, spellings[0], spelling == spellings[0]})
		}
	}
	return forms, nil
}
