// Languages builds the lists other than English, from packaged sources and the
// model-labelled files in labels/. See docs/contributor/languages.md.
//
//	WORDBOT_WORD_SOURCES=FOLDER go generate ./solver/lexicon/internal/languages
package main

//go:generate go run . -out ../../lists

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

const sourcesVariable = "WORDBOT_WORD_SOURCES"

func main() {
	sources := flag.String("sources", os.Getenv(sourcesVariable), "the `folder` that scripts/fetch-word-sources.sh filled")
	out := flag.String("out", "solver/lexicon/lists", "the `folder` that holds the notices and gets the lists")
	flag.Parse()
	if err := run(*sources, *out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "languages:", err)
		os.Exit(1)
	}
}

// run writes the lists of some languages, or of all if none is named.
func run(sources, out string, codes []string) error {
	if sources == "" {
		return errors.New("set " + sourcesVariable + " to the folder that scripts/fetch-word-sources.sh filled")
	}
	if len(codes) == 0 {
		codes = slices.Sorted(maps.Keys(recipes))
	}
	for _, code := range codes {
		list, err := generate(os.DirFS(sources), os.DirFS(out), code)
		if err != nil {
			return fmt.Errorf("%s: %w", code, err)
		}
		sum, err := checksum(labelFiles, code, list)
		if err != nil {
			return err
		}
		name := filepath.Join(out, code)
		if err := errors.Join(os.WriteFile(name+".gz", list, 0o666), os.WriteFile(name+".sum", sum, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

func generate(sources, notices fs.FS, code string) ([]byte, error) {
	r, known := recipes[code]
	if !known {
		return nil, errors.New("there is no recipe for this language")
	}
	notice, err := fs.ReadFile(notices, code+"-NOTICE")
	if err != nil {
		return nil, err
	}
	labels, err := readLabels(labelFiles, code)
	if err != nil {
		return nil, err
	}
	own, ownErr := readFrequencies(sources, code)
	english, englishErr := readFrequencies(sources, "en")
	if err := errors.Join(ownErr, englishErr); err != nil {
		return nil, err
	}
	v := newVocabulary(code, own)
	if err := r.read(sources, v); err != nil {
		return nil, err
	}
	v.amend(labels)
	var list bytes.Buffer
	err = packed.Write(&list, string(notice), build(v, labels, r.limits, english))
	return list.Bytes(), err
}
