package main

import (
	"io/fs"
	"regexp"
	"strings"
)

// capitalAdjective matches a stem with a capital and the flag of an adjective or a language, such as Duits/AaAbLl.
var capitalAdjective = regexp.MustCompile(`(?m)^(\p{Lu}\p{Ll}+(?:s|sch|ig|nd))/(?:\w\w)*(?:A[abl]|Ll)`)

// addDutchAdjectives adds those that are written with a capital, and so are passed over as names.
func addDutchAdjectives(sources fs.FS, v *vocabulary) error {
	dic, err := fs.ReadFile(sources, "hunspell-nl/usr/share/hunspell/nl.dic")
	v.addExtras(dutchAdjectives(string(dic)))
	return err
}

func dutchAdjectives(dic string) []form {
	// A long vowel is written once in an open syllable, as in Europees and Europese.
	opened := strings.NewReplacer("eese.", "ese", "aase.", "ase", ".", "")
	var forms []form
	for _, match := range capitalAdjective.FindAllStringSubmatch(strings.ReplaceAll(dic, "ĳ", "ij"), -1) {
		lemma := match[1]
		forms = append(forms, form{lemma, lemma, true}, form{spelling: opened.Replace(lemma + "e."), lemma: lemma})
	}
	return forms
}
