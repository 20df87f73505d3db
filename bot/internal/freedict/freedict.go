// Package freedict looks up meanings in installed FreeDict dictionaries, which
// are in dictd's format. They are bilingual, and it gives only the definitions
// in the headword's own language. It keeps an index for each language that was
// asked for, and reads the articles in place.
package freedict

import (
	"cmp"
	"path/filepath"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Dictionary is safe for concurrent use. A nil one knows no meanings.
type Dictionary struct{ volumes []*volume }

// Part is a part of speech.
type Part string

// The parts of speech. Other stands for pronouns, prepositions and the rest.
const (
	Noun      Part = "noun"
	Verb      Part = "verb"
	Adjective Part = "adjective"
	Adverb    Part = "adverb"
	Other     Part = ""
)

var partsByTag = map[string]Part{"n": Noun, "v": Verb, "adj": Adjective, "adv": Adverb, "Adverb": Adverb}

// Names and abbreviations are not the words of a game.
var skippedTags = []string{"pn", "abbreviation"}

// Entry is one headword in one part of speech.
type Entry struct {
	Lemma     string // with its accents and capital, such as "Bär"
	Inflected bool   // the word that was looked up is an inflection of Lemma
	Part      Part
	Meanings  []string
}

// Open finds the dictionaries in a folder, or, given "", in the usual places. It reads none.
func Open(folder string) *Dictionary {
	folders := []string{folder}
	if folder == "" {
		folders = []string{"/usr/share/dictd", "/usr/local/share/dictd"}
	}
	d := &Dictionary{}
	for _, l := range languages {
		for _, folder := range folders {
			name := filepath.Join(folder, "freedict-"+l.pair)
			if v := (&volume{language: l, indexPath: name + ".index", textPath: name + ".dict.dz"}); v.installed() {
				d.volumes = append(d.volumes, v)
				break
			}
		}
	}
	return d
}

// Check reads every file through. It returns the codes of the languages that
// were found, and the first damage.
func (d *Dictionary) Check() (codes []string, err error) {
	if d == nil {
		return nil, nil
	}
	for _, v := range d.volumes {
		codes, err = append(codes, v.code), cmp.Or(err, v.check())
	}
	return codes, err
}

// Lookup returns the entries for a folded word and for the words that it is an
// inflection of, the likeliest first. It leaves out names, abbreviations and the
// senses labelled as offensive. An error means that the files are damaged.
func (d *Dictionary) Lookup(language *lexicon.Language, word string) ([]Entry, error) {
	if d == nil || word == "" {
		return nil, nil
	}
	for _, v := range d.volumes {
		if v.code == language.Code() {
			return v.lookup(language.Lexicon(), word)
		}
	}
	return nil, nil
}
