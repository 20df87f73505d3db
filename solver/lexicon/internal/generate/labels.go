package main

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/wordbot/wordbot/solver/rot13"
)

//go:embed labels
var labelFiles embed.FS

// tier is a lexicon.Familiarity. The generator does not import that package,
// which embeds the files that it writes.
type tier uint8

const (
	basic tier = iota + 1
	everyday
	familiar
	uncommon
	rare
)

// labels are the corrections to SCOWL. The head of each file explains it.
type labels struct {
	tiers   map[string]tier
	added   []string
	dropped []string
	crude   []string
	refused []string
}

func readLabels(files fs.FS) (labels, error) {
	var l labels
	ranked := make([][]string, rare+1)
	for name, into := range map[string]*[]string{
		"basic.txt":     &ranked[basic],
		"everyday.txt":  &ranked[everyday],
		"familiar.txt":  &ranked[familiar],
		"uncommon.txt":  &ranked[uncommon],
		"rare.txt":      &ranked[rare],
		"added.txt":     &l.added,
		"dropped.txt":   &l.dropped,
		"crude.rot13":   &l.crude,
		"refused.rot13": &l.refused,
	} {
		text, err := fs.ReadFile(files, "labels/"+name)
		if err != nil {
			return labels{}, err
		}
		for line := range strings.Lines(string(text)) {
			entries, _, _ := strings.Cut(line, "#")
			if strings.HasSuffix(name, ".rot13") {
				entries = rot13.Rotate(entries)
			}
			*into = append(*into, strings.Fields(entries)...)
		}
	}
	l.tiers = map[string]tier{}
	for t, words := range ranked {
		for _, word := range words {
			if _, twice := l.tiers[word]; twice {
				return labels{}, fmt.Errorf("%q is labelled twice", word)
			}
			l.tiers[word] = tier(t)
		}
	}
	return l, nil
}

// forms spells out an entry: "vlog/s/ged" is vlog, vlogs and vlogged.
func forms(entry string) []string {
	words := strings.Split(entry, "/")
	for i := 1; i < len(words); i++ {
		words[i] = words[0] + words[i]
	}
	return words
}
