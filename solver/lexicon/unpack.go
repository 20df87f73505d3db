package lexicon

import (
	"embed"
	"fmt"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
	"github.com/wordbot/wordbot/solver/rot13"
)

//go:embed lists/*.gz
var lists embed.FS

func readList(code string, visit func(spelling []byte, kind packed.Kind, rank wordlist.Rank)) (notice string) {
	return readPacked(lists, "lists/"+code+".gz", visit)
}

// readPacked returns a list's notice. It panics if the list is damaged, since that is a fault of the build.
func readPacked(folder embed.FS, name string, visit func(spelling []byte, kind packed.Kind, rank wordlist.Rank)) (notice string) {
	file, err := folder.Open(name)
	if err == nil {
		defer file.Close()
		notice, err = packed.Read(file, visit)
	}
	if err != nil {
		panic(fmt.Sprintf("the built-in list %s: %v", name, err))
	}
	return notice
}

func unpack(code string) *Lexicon {
	u := unpacker{
		letters: alphabet.ForBuiltIn(code),
		folds:   map[rune]string{},
		notes:   dictionary.Notes{Language: code, Inflections: map[string]bool{}},
	}
	readList(code, u.add)
	u.notes.Spellings = string(u.spellings)
	u.notes.Crude = rareWords(u.crude, u.letters)
	// The function is kept, and must not keep the unpacker's buffers.
	refused, letters, notes := rareWords(u.refused, u.letters), u.letters, u.notes
	return (*Lexicon)(withEditions(code, NewestEdition, u.words.List(), func(list *wordlist.List) *dictionary.Dictionary {
		return dictionary.New(list, letters, func() *dictionary.Dictionary { return refused }).WithNotes(notes)
	}))
}

type unpacker struct {
	letters        alphabet.Alphabet
	folds          map[rune]string // folding a letter at a time is several times as fast
	word           []byte
	words          wordlist.Builder
	spellings      []byte
	crude, refused []string
	notes          dictionary.Notes
}

func (u *unpacker) add(spelling []byte, kind packed.Kind, rank wordlist.Rank) {
	word := u.fold(spelling)
	switch kind {
	case packed.Refused:
		u.refused = append(u.refused, rot13.Rotate(string(spelling)))
		return
	case packed.Stem:
		u.notes.Stems = append(u.notes.Stems, rot13.Rotate(string(spelling)))
		return
	case packed.Grim:
		u.notes.Grim = append(u.notes.Grim, string(word))
	case packed.Crude:
		u.crude = append(u.crude, string(word))
	case packed.Inflection:
		u.notes.Inflections[string(word)] = true
	}
	u.words.Add(word, rank)
	if string(word) != string(spelling) {
		u.spellings = append(append(u.spellings, spelling...), ' ')
	}
}

// fold returns a word that lasts until the next call.
func (u *unpacker) fold(spelling []byte) []byte {
	u.word = u.word[:0]
	for len(spelling) > 0 {
		letter, size := utf8.DecodeRune(spelling)
		spelling = spelling[size:]
		if 'a' <= letter && letter <= 'z' {
			u.word = append(u.word, byte(letter))
			continue
		}
		if u.folds[letter] == "" {
			u.folds[letter] = u.letters.Fold(string(letter))
		}
		u.word = append(u.word, u.folds[letter]...)
	}
	return u.word
}

func rareWords(words []string, letters alphabet.Alphabet) *dictionary.Dictionary {
	return dictionary.New(wordlist.New(words, func(string) wordlist.Rank { return wordlist.Rare }), letters, nil)
}
