// Generate builds the English dictionary from SCOWL and the model-labelled
// corrections in labels/. It needs Debian's scowl package:
//
//	go generate ./solver/lexicon/internal/generate
package main

//go:generate go run . -out ../../english

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/rot13"
)

const (
	debianSCOWL   = "/usr/share/dict/scowl"
	wordsFile     = "words.txt"
	offensiveFile = "offensive.txt"
)

func main() {
	scowl := flag.String("scowl", debianSCOWL, "the `folder` of SCOWL's word lists")
	out := flag.String("out", "solver/lexicon/english", "the `folder` to write to")
	flag.Parse()
	if err := run(*scowl, *out); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(scowl, out string) error {
	sizes, err := readSCOWL(os.DirFS(scowl))
	if err != nil {
		return fmt.Errorf("reading %s: %w", scowl, err)
	}
	corrections, err := readLabels(labelFiles)
	if err != nil {
		return err
	}
	dict, err := build(sizes, corrections)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, wordsFile), dict.wordsText(), 0o644); err != nil {
		return err
	}
	offensive := rot13.Rotate(strings.Join(dict.offensive, "\n") + "\n")
	return os.WriteFile(filepath.Join(out, offensiveFile), []byte(offensive), 0o644)
}

// wordsText sorts by length first, which makes each length a table of fixed
// stride that package lexicon searches in place.
func (d dictionary) wordsText() []byte {
	byLength := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	var text bytes.Buffer
	for _, word := range slices.SortedFunc(maps.Keys(d.tiers), byLength) {
		fmt.Fprintf(&text, "%s\t%d\n", word, d.tiers[word])
	}
	return text.Bytes()
}
