// Package meaning holds one short meaning for the well-known and the short words of each language
// that has a source. It unpacks the words of one initial at a time, when the first is asked for.
package meaning

import (
	"archive/zip"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Each language has an archive with a file for each initial. See [Line] for what they hold.
//
//go:embed data
var data embed.FS

// Meaning is the commonest sense of a word.
type Meaning struct {
	Lemma string // the base form as it is written, such as "Bär" for "bären"
	Part  string // "noun", "verb", "adjective", "adverb", or "" for any other
	Text  string
	// Coarse is set if the word or its meaning is crude or insulting, so that only somebody who asks may see it.
	Coarse bool
}

const coarseMark, stemMark = "!", "~"

// File names the file of an archive that holds a folded word.
func File(word string) string { return fmt.Sprintf("%x", word[:min(len(word), 1)]) }

// Line writes a meaning for some folded words of one [File]. Its fields are their common stem, their
// endings, the lemma, the part of speech and the text.
func Line(words []string, m Meaning) string {
	stem := []rune(words[0])
	for slices.ContainsFunc(words, func(word string) bool { return !strings.HasPrefix(word, string(stem)) }) {
		stem = stem[:len(stem)-1]
	}
	endings := make([]string, len(words))
	for i, word := range words {
		endings[i] = strings.TrimPrefix(word, string(stem))
	}
	if m.Coarse {
		m.Part += coarseMark
	}
	if rest, ok := strings.CutPrefix(m.Lemma, string(stem)); ok {
		m.Lemma = stemMark + rest
	} else if rest, ok := strings.CutPrefix(m.Lemma, capital(string(stem))); ok {
		m.Lemma = stemMark + stemMark + rest
	}
	return strings.Join([]string{string(stem), strings.Join(endings, " "), m.Lemma, m.Part, m.Text}, "\t") + "\n"
}

func capital(word string) string {
	for _, first := range word {
		return strings.ToUpper(string(first)) + word[len(string(first)):]
	}
	return ""
}

// Of returns the meaning of a folded word, or of its base form.
func Of(lex *lexicon.Lexicon, word string) (m Meaning, found bool) {
	language, known := LanguageOf(lex)
	if !known {
		return m, false
	}
	lines := unpack(language.Code(), File(word))
	for end := range len(word) + 1 {
		stem, ending := word[:end], word[end:]
		first, _ := slices.BinarySearch(lines, stem+"\t")
		for _, line := range lines[first:] {
			rest, fits := strings.CutPrefix(line, stem+"\t")
			if !fits {
				break
			}
			if fields := strings.Split(rest, "\t"); slices.Contains(strings.Split(fields[0], " "), ending) {
				m.Lemma = strings.Replace(strings.Replace(fields[1], stemMark+stemMark, capital(stem), 1), stemMark, stem, 1)
				m.Part, m.Coarse = strings.CutSuffix(fields[2], coarseMark)
				m.Text = strings.TrimSpace(fields[3])
				return m, true
			}
		}
	}
	return m, false
}

// LanguageOf returns that of the built-in words, or else the one that an operator gave their list.
func LanguageOf(lex *lexicon.Lexicon) (*lexicon.Language, bool) {
	if language, builtIn := lex.BuiltInLanguage(); builtIn {
		return language, true
	}
	return lexicon.FindLanguage(lex.Language())
}

var unpacked = struct {
	sync.Mutex
	files map[[2]string][]string
}{files: map[[2]string][]string{}}

// unpack returns the sorted lines of one file of a language's archive.
func unpack(code, name string) []string {
	unpacked.Lock()
	defer unpacked.Unlock()
	lines, held := unpacked.files[[2]string{code, name}]
	if !held {
		text, _ := read(code, name) // a language or an initial may have no meanings
		lines = slices.Sorted(strings.Lines(text))
		unpacked.files[[2]string{code, name}] = lines
	}
	return lines
}

func read(code, name string) (string, error) {
	file, err := data.Open("data/" + code + ".zip")
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	archive, err := zip.NewReader(file.(io.ReaderAt), info.Size())
	if err != nil {
		return "", err
	}
	text, err := fs.ReadFile(archive, name)
	return string(text), err
}

// Notices returns the credits and licences that must go with every copy of the meanings.
func Notices() string {
	wordNet, _ := data.ReadFile("data/WORDNET-NOTICE") // both are embedded
	freeDict, _ := data.ReadFile("data/FREEDICT-NOTICE")
	return string(wordNet) + "\n" + string(freeDict)
}
