// Package wordnettest writes a tiny database in WordNet's format, for tests.
package wordnettest

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Sense is one meaning of one word.
type Sense struct {
	Part  string // "noun", "verb", "adj" or "adv"
	Word  string
	Gloss string
	// Usage is the Word of an earlier noun that labels this sense.
	Usage    string
	Attested bool
	// Irregular lists inflections that follow no rule.
	Irregular []string
}

// Write returns a temporary folder that holds the senses.
func Write(t testing.TB, senses ...Sense) string {
	t.Helper()
	const licence = "  1 A few words, written for a test.\n"
	folder, nouns := t.TempDir(), map[string]string{}
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		data := []byte(licence)
		index, exceptions := []string{licence}, []string{}
		offsets, attested := map[string][]string{}, map[string]int{}
		for _, s := range senses {
			if s.Part != part {
				continue
			}
			offset, pointers := fmt.Sprintf("%08d", len(data)), "000"
			if s.Usage != "" {
				pointers = "001 ;u " + nouns[s.Usage] + " n 0000"
			}
			data = fmt.Appendf(data, "%s 00 %c 01 %s 0 %s | %s  \n", offset, part[0], s.Word, pointers, s.Gloss)
			lemma, _, _ := strings.Cut(strings.ToLower(s.Word), "(")
			offsets[lemma] = append(offsets[lemma], offset)
			if part == "noun" {
				nouns[lemma] = offset
			}
			if s.Attested {
				attested[lemma]++
			}
			for _, form := range s.Irregular {
				exceptions = append(exceptions, form+" "+lemma+"\n")
			}
		}
		for _, lemma := range slices.Sorted(maps.Keys(offsets)) {
			at := offsets[lemma]
			index = append(index, fmt.Sprintf("%s %c %d 1 @ %[3]d %d %s  \n", lemma, part[0], len(at), attested[lemma], strings.Join(at, " ")))
		}
		slices.Sort(exceptions)
		for name, text := range map[string]string{
			"data." + part: string(data), "index." + part: strings.Join(index, ""), part + ".exc": strings.Join(exceptions, ""),
		} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return folder
}
