package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/labelfile"
)

//go:embed labels
var labelFiles embed.FS

// labels are the corrections to SCOWL. The head of each file explains it.
type labels struct {
	tiers   map[string]wordlist.Rank
	added   []string
	dropped []string
	crude   []string
	refused []string
}

var tierFiles = map[string]wordlist.Rank{
	"basic.txt": wordlist.Basic, "everyday.txt": wordlist.Everyday, "familiar.txt": wordlist.Familiar,
	"uncommon.txt": wordlist.Uncommon, "rare.txt": wordlist.Rare,
}

func readLabels(files fs.FS) (labels, error) {
	var problems []error
	read := func(name string) []string {
		entries, err := labelfile.Entries(files, "labels/"+name)
		problems = append(problems, err)
		return entries
	}
	l := labels{
		tiers: map[string]wordlist.Rank{}, added: read("added.txt"), dropped: read("dropped.txt"),
		crude: read("crude.rot13"), refused: read("refused.rot13"),
	}
	for name, rank := range tierFiles {
		for _, word := range read(name) {
			if _, twice := l.tiers[word]; twice {
				return labels{}, fmt.Errorf("%q is labelled twice", word)
			}
			l.tiers[word] = rank
		}
	}
	return l, errors.Join(problems...)
}

// forms spells out an entry: "vlog/s/ged" is vlog, vlogs and vlogged.
func forms(entry string) []string {
	words := strings.Split(entry, "/")
	for i := 1; i < len(words); i++ {
		words[i] = words[0] + words[i]
	}
	return words
}
