// Generate builds the built-in meanings from WordNet, FreeDict and the model-labelled
// files in labels/. Run it again after a word list has changed. See docs/contributor/dictionaries.md.
//
//	WORDBOT_WORD_SOURCES=FOLDER go generate ./bot/internal/meaning/generate
package main

//go:generate go run .

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/meaning"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// A rare word of up to rungLetters gets a meaning too, since it may be a rung.
const rungLetters, maxLetters = 5, 64

func main() {
	codes := os.Args[1:]
	if len(codes) == 0 {
		codes = []string{"en", "de", "fr", "it", "nl", "pt"} // Spanish has no source
	}
	for _, code := range codes {
		if err := generate(os.Getenv("WORDBOT_WORD_SOURCES"), code); err != nil {
			fmt.Fprintf(os.Stderr, "meanings: %s: %v\n", code, err)
			os.Exit(1)
		}
	}
}

func generate(sources, code string) error {
	language, known := lexicon.FindLanguage(code)
	if sources == "" || !known {
		return errors.New("name a built-in language, and set WORDBOT_WORD_SOURCES to the folder that scripts/fetch-word-sources.sh filled")
	}
	senses, sourceErr := openSource(filepath.Join(sources, "meanings/usr/share"), language)
	e, labelsErr := newEditor(language)
	if err := errors.Join(sourceErr, labelsErr); err != nil {
		return err
	}
	files, lex := map[string]map[meaning.Meaning][]string{}, language.Lexicon()
	wellKnown, defined := 0, 0
	for letters := 1; letters <= maxLetters; letters++ {
		for word := range lex.Words(letters) {
			isWellKnown := lex.Familiarity(word) <= lexicon.Familiar
			if isWellKnown {
				wellKnown++
			} else if letters > rungLetters {
				continue
			}
			candidates, err := senses(word)
			if err != nil {
				return err
			}
			m, found := e.choose(word, candidates)
			if !found {
				continue
			}
			if isWellKnown {
				defined++
			}
			name := meaning.File(word)
			if files[name] == nil {
				files[name] = map[meaning.Meaning][]string{}
			}
			files[name][m] = append(files[name][m], word)
		}
	}
	archive, err := pack(files)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %.1f%% of %d everyday and familiar words, in %d bytes\n", code, 100*float64(defined)/float64(wellKnown), wellKnown, len(archive))
	return os.WriteFile(filepath.Join("../data", code+".zip"), archive, 0o666)
}

// pack makes an archive of files, each of which has the words of some meanings.
func pack(files map[string]map[meaning.Meaning][]string) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var lines []string
		for m, words := range files[name] {
			lines = append(lines, meaning.Line(words, m))
		}
		slices.Sort(lines)
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			_, writeErr := io.WriteString(file, line)
			err = cmp.Or(err, writeErr)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
