package listfile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/listfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// writer saves lists as people do. Each choice is made once for a file.
type writer struct {
	*rand.Rand
	pool []string
}

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) word() string { return w.pick(w.pool...) }

// lines writes an entry a line or several, with any markers, articles and notes.
func (w writer) lines(entries []string) (lines []string) {
	marker, articles := w.pick("", "", "%d. ", "%d) ", "(%d) ", "- ", "letter"), w.pick("", "", "", "der die das", "le la", "to")
	note, across := w.pick("", "", "", " (noun)", " - a %s of %s", ": the %s or %s", " # %s %s", " (%s, %s)"), 1
	if strings.Contains(marker, "%d") && note == "" {
		across += w.IntN(3)
	}
	var written []string
	for i, entry := range entries {
		if articles != "" && alphabet.IsLetters(entry) {
			entry = w.pick(strings.Fields(articles)...) + " " + entry
		}
		before := strings.NewReplacer("%d", fmt.Sprint(i+1), "letter", fmt.Sprintf("%c) ", 'a'+i%26)).Replace(marker)
		written = append(written, before+entry+strings.Replace(strings.Replace(note, "%s", w.word(), 1), "%s", w.word(), 1))
	}
	for row := range slices.Chunk(written, across) {
		lines = append(lines, strings.Join(row, "    "))
	}
	return lines
}

// table puts the entries among numbers, categories and translations.
func (w writer) table(entries []string) (lines []string) {
	delimiter := w.pick(",", ";", "\t", " | ")
	headings := []string{w.pick("word", "Mot", "Wort", "Term", "Begriff"), "count", "Category", "Suomi"}[:2+w.IntN(3)]
	order := w.Perm(len(headings))
	add := func(cells ...string) {
		var row []string
		for _, at := range order {
			row = append(row, cells[at])
		}
		lines = append(lines, strings.Join(row, delimiter))
	}
	if w.IntN(4) > 0 {
		add(headings...)
	}
	for _, entry := range entries {
		add(entry, fmt.Sprint(w.IntN(900)), w.pick("animal", "colour", "food"), w.word()+"kki")
	}
	return lines
}

func (w writer) file(entries []string) string {
	var lines []string
	switch w.IntN(8) {
	case 0:
		form := w.pick(`"%s"`, `{"n": 1, "word": "%s", "pos": "noun"}`, `["%s", 4]`)
		for _, entry := range entries {
			lines = append(lines, fmt.Sprintf(form, entry))
		}
		return fmt.Sprintf(w.pick("[%s]", `{"name": "ours", "words": [%s]}`, "const WORDS = [\n%s,\n];"), strings.Join(lines, ",\n"))
	case 1:
		delimiter := w.pick(", ", ",", "\t", ";")
		for row := range slices.Chunk(entries, 3+w.IntN(6)) {
			lines = append(lines, strings.Join(row, delimiter))
		}
	case 2, 3:
		lines = w.table(entries)
	default:
		lines = w.lines(entries)
	}
	title := w.pick("", "", "", "Our list\n", "Spelling for week 12\n\n", "Vocabulary\n=====\n", "# ours\n", "Things to learn:\n")
	return strings.ReplaceAll(title+strings.Join(lines, "\n")+w.pick("", "\n"), "\n", w.pick("\n", "\r\n"))
}

func TestRandomListsAreReadRightlyOrAskedAbout(t *testing.T) {
	const lists = 3000
	w := writer{Rand: rand.New(rand.NewPCG(24, 1))}
	for letters := 3; letters < 8; letters++ {
		w.pool = slices.AppendSeq(w.pool, lexicon.English().EverydayWords(letters))
	}
	// A first row that holds one of these is a row of headings, by the manual's rule.
	w.pool = slices.DeleteFunc(w.pool, func(word string) bool {
		return slices.Contains([]string{"word", "words", "term", "entry", "entries"}, word)
	})
	asked := 0
	for range lists {
		var words []string
		for size := 6 + w.IntN(30); len(words) < size; {
			if word := w.word(); !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
		entries := slices.Clone(words)
		for range w.IntN(3) * w.IntN(2) {
			entries = slices.Insert(entries, 1+w.IntN(len(entries)), w.pick("ice ", "sea ")+w.word())
		}
		file := w.file(entries)
		list, err := listfile.Parse([]byte(file), options)
		if err != nil && strings.Contains(err.Error(), "WORDBOT_WORDS_COLUMN") {
			asked++
			continue
		}
		got := slices.DeleteFunc(slices.Clone(list.Entries), func(entry string) bool { return !alphabet.IsLetters(entry) })
		slices.Sort(got)
		slices.Sort(words)
		// A title that is not known for one is counted among the skipped entries.
		if extra := len(list.Entries) - len(entries); !slices.Equal(got, words) || extra < 0 || extra+len(list.Titles) > 1 {
			t.Errorf("%q gives %q, %v", file, list.Entries, err)
		}
	}
	if t.Logf("%d of %d lists were asked about", asked, lists); asked*20 >= lists {
		t.Error("that is one in twenty or more")
	}
}
