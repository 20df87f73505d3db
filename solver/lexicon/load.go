package lexicon

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/listfile"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Source says where a dictionary comes from. The zero value is [English].
type Source struct {
	// Words is the path of a word list file, or empty for the built-in words.
	Words string
	// Everyday is the path of a file that names the everyday words among them.
	// Without it, all the words of a file are everyday.
	Everyday string
	// Language is a code such as "de", which decides the accents that count.
	// The default is "en".
	Language string
	// Encoding names that of both files, such as "windows-1251". Without it, each
	// is UTF-8, unless it starts with a byte order mark.
	Encoding string
	// Column chooses the words of a table in either file, by a heading, a number
	// from 1 or "all". Without it, a table that is not plain is an error.
	Column string
	// SameLetters holds pairs such as "ё=е,й=и". The first letter of each is
	// folded to the second.
	SameLetters string
}

// Load reads a dictionary. The warnings are for its operator, and say what was
// left out.
func Load(source Source) (lex *Lexicon, warnings []string, err error) {
	letters, err := alphabetOf(source.Language, source.SameLetters)
	if err != nil {
		return nil, nil, err
	}
	if source.Words == "" && source.Everyday == "" && letters == alphabet.English() {
		return English(), nil, nil
	}
	files := loader{letters: letters, options: listfile.Options{Encoding: source.Encoding, Column: source.Column, IsEnglish: isEnglish}}
	words, wordsErr := files.read(source.Words)
	if wordsErr == nil && source.Words != "" && len(words) == 0 {
		wordsErr = fmt.Errorf("word list %s has no words: it should have one word a line", source.Words)
	}
	everyday, everydayErr := files.read(source.Everyday)
	if err := errors.Join(wordsErr, everydayErr); err != nil {
		return nil, nil, err
	}
	if source.Words == "" {
		lex = builtInWith(everyday, letters)
	} else {
		lex = fromFolded(words, everyday, letters)
	}
	if source.Everyday != "" {
		files.checkEveryday(source.Everyday, everyday, lex)
	}
	return lex, files.warnings, nil
}

// CheckLetters returns the error that [Load] would give for a [Source.Language] and [Source.SameLetters].
func CheckLetters(language, sameLetters string) error {
	_, err := alphabetOf(language, sameLetters)
	return err
}

func alphabetOf(language, sameLetters string) (alphabet.Alphabet, error) {
	letters, err := alphabet.For(language)
	if err != nil {
		return letters, err
	}
	return letters.WithSameLetters(sameLetters)
}

// New makes a dictionary of words, which it folds. Those also in everyday are
// [Basic] and the rest [Rare]; with no everyday words, all are Basic. An entry
// that is not a word is an error.
func New(words, everyday []string, language string) (*Lexicon, error) {
	letters, err := alphabet.For(language)
	if err != nil {
		return nil, err
	}
	words, badWords := foldAll(letters, words)
	everyday, badEveryday := foldAll(letters, everyday)
	for _, bad := range []skipped{badWords, badEveryday} {
		if bad.count > 0 {
			return nil, entryNotWord.Mistake(bad.first, Slot{Name: "limit", Number: wordlist.MaxLetters})
		}
	}
	return fromFolded(words, everyday, letters), nil
}

func fromFolded(words, everyday []string, letters alphabet.Alphabet) *Lexicon {
	named := wordlist.New(everyday, func(string) wordlist.Rank { return wordlist.Basic })
	list := wordlist.New(words, func(word string) wordlist.Rank {
		if len(everyday) == 0 || named.Rank(word) != wordlist.Absent {
			return wordlist.Basic
		}
		return wordlist.Rare
	})
	return (*Lexicon)(dictionary.New(list, letters, nil))
}

// builtInWith returns the built-in words in another alphabet or, if any are
// named, with other everyday words.
func builtInWith(everyday []string, letters alphabet.Alphabet) *Lexicon {
	return (*Lexicon)(withEditions("en", NewestEdition, english().Lists()[0], func(list *wordlist.List) *dictionary.Dictionary {
		return englishDictionary(withEveryday(merged(list, letters), everyday), letters)
	}))
}

func withEveryday(builtIn *wordlist.List, everyday []string) *wordlist.List {
	list := builtIn
	if len(everyday) > 0 {
		named := wordlist.New(everyday, func(string) wordlist.Rank { return wordlist.Basic })
		list = wordlist.New(slices.Collect(builtIn.All()), func(word string) wordlist.Rank {
			if named.Rank(word) != wordlist.Absent {
				return wordlist.Basic
			}
			return max(builtIn.Rank(word), wordlist.Familiar)
		})
	}
	return list
}

// merged respells built-in words for an alphabet that makes some letters equal.
// Words that become one keep the best rank.
func merged(list *wordlist.List, letters alphabet.Alphabet) *wordlist.List {
	const english = "abcdefghijklmnopqrstuvwxyz"
	if letters.Merge(english) == english {
		return list
	}
	ranks := make(map[string]wordlist.Rank, list.Len())
	for table := range list.Tables() {
		for row := range table.Len() {
			word := letters.Merge(table.Word(row))
			ranks[word] = min(cmp.Or(ranks[word], wordlist.Rare), table.Rank(row))
		}
	}
	return wordlist.New(slices.Collect(maps.Keys(ranks)), func(word string) wordlist.Rank { return ranks[word] })
}

func isEnglish(word string) bool { return English().Contains(strings.ToLower(word)) }

type loader struct {
	letters  alphabet.Alphabet
	options  listfile.Options
	warnings []string
}

// read returns the folded words of a file, and none if path is empty.
func (l *loader) read(path string) ([]string, error) {
	if path == "" {
		return nil, nil
	}
	list, err := listfile.Read(path, l.options)
	if err != nil {
		return nil, fmt.Errorf("word list %s: %w", path, err)
	}
	words, bad := foldAll(l.letters, list.Entries)
	var remarks []string
	switch {
	case len(list.Titles) == 1:
		remarks = append(remarks, fmt.Sprintf("skipped the line %q as a title", shorten(list.Titles[0])))
	case len(list.Titles) > 1:
		remarks = append(remarks, fmt.Sprintf("skipped %d lines as titles, such as %q", len(list.Titles), shorten(list.Titles[0])))
	}
	if list.Articles > 0 {
		remarks = append(remarks, fmt.Sprintf("dropped the article from %d of its entries", list.Articles))
	}
	switch {
	case bad.count == 1:
		remarks = append(remarks, fmt.Sprintf("skipped 1 entry that is not a word: %q", bad.first))
	case bad.count > 1:
		remarks = append(remarks, fmt.Sprintf("skipped %d entries that are not words, such as %q", bad.count, bad.first))
	}
	if len(remarks) > 0 {
		l.warn(path, strings.Join(remarks, ", and "))
	}
	return words, nil
}

func (l *loader) checkEveryday(path string, everyday []string, lex *Lexicon) {
	if len(everyday) == 0 {
		l.warn(path, "it has no words, so it is ignored")
	}
	if strangers := slices.DeleteFunc(everyday, lex.Contains); len(strangers) > 0 {
		l.warn(path, fmt.Sprintf("ignored the everyday words that the dictionary lacks, %d in all, such as %q", len(strangers), strangers[0]))
	}
}

func (l *loader) warn(path, remark string) {
	l.warnings = append(l.warnings, "word list "+path+": "+remark)
}
