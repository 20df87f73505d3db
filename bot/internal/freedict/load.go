package freedict

import (
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Load reads into memory all of a folder's dictionaries from one language, for a caller that looks up
// every word. A headword has an entry for each dictionary that holds it.
func Load(folder string, from *lexicon.Language) (*Dictionary, error) {
	at := slices.IndexFunc(languages, func(l *language) bool { return l.code == from.Code() })
	if at < 0 {
		return nil, fmt.Errorf("FreeDict has no definitions in %s", from.Name())
	}
	v := &volume{language: languages[at], loaded: map[place]article{}}
	names, err := filepath.Glob(filepath.Join(folder, "freedict-"+v.pair[:len("deu-")]+"???.index"))
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("%s has no %s dictionary", folder, from.Name())
	}
	for _, name := range names {
		if err := v.load(name[:len(name)-len(".index")], from.Lexicon()); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	slices.SortStableFunc(v.index, func(a, b indexRow) int { return cmp.Compare(a.hash, b.hash) })
	return &Dictionary{volumes: []*volume{v}}, nil
}

// load adds one dictionary's articles, each at a place of its own.
func (v *volume) load(name string, lex *lexicon.Lexicon) error {
	rows, err := (&volume{indexPath: name + ".index"}).currentIndex(lex)
	if err != nil {
		return err
	}
	file, err := os.Open(name + ".dict.dz")
	if err != nil {
		return err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.end() > int64(len(text)) {
			return io.ErrUnexpectedEOF
		}
		own := place{offset: uint32(len(v.index))}
		v.loaded[own] = parseArticle(string(text[row.offset:row.end()]))
		v.index = append(v.index, indexRow{row.hash, own})
	}
	return nil
}
