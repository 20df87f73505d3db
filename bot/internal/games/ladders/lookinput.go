package ladders

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// A phone has room for five rows of eleven keys.
const keysInRow, maxKeys = 11, 55

func input(s view.Scene, l state) chat.Input {
	a := l.Ladder()
	rungs := &chat.RungInput{
		Ladder: SoFar(s, a), Back: make([]string, len(a.Steps)+1), MaxLetters: utf8.RuneCountInString(a.Last()),
		Par: a.Puzzle.ParSteps(), LastWord: lastWord(s, l),
		Keyboard: keyboard(s.String("web.keyboard"), alphabetOf(s.Words.Lexicon), a.Puzzle.From+a.Puzzle.To),
	}
	if a.Puzzle.Flex {
		rungs.MaxLetters++
	}
	// Where Ä may be typed as AE, the word so far, or its new letter, takes more keys.
	if language, builtIn := s.Words.BuiltInLanguage(); builtIn && language.Code() == "de" {
		rungs.MaxLetters += len(a.Last()) - utf8.RuneCountInString(a.Last()) + 1
	}
	// To play an earlier rung again is to go back to it.
	if !a.Shared {
		copy(rungs.Back, a.Words()[:len(a.Steps)])
	}
	return chat.Input{Rungs: rungs, Task: Task(s, a.Puzzle), Progress: nextStep(s, a)}
}

// keyboard lays an alphabet and some further letters out in a language's rows. What those lack gets rows of its own.
func keyboard(layout string, alphabet []rune, further string) (rows [][]chat.Key) {
	rest := slices.Compact(slices.Sorted(slices.Values(slices.Concat(alphabet, []rune(further)))))
	addRow := func(letters []rune) {
		if len(letters) > 0 {
			rows = append(rows, view.Each(letters, func(letter rune) chat.Key { return view.KeyOf(string(letter)) }))
		}
	}
	for line := range strings.FieldsSeq(layout) {
		addRow(slices.DeleteFunc([]rune(line), func(letter rune) bool { return !slices.Contains(rest, letter) }))
	}
	rest = slices.DeleteFunc(rest, func(letter rune) bool { return strings.ContainsRune(layout, letter) })
	for letters := range slices.Chunk(rest, keysInRow) {
		addRow(letters)
	}
	return rows
}

var alphabets, _ = lru.New[*lexicon.Lexicon, []rune](32) // fails only for a size below 1

// alphabetOf returns the letters of a dictionary's short words, or the commonest of them.
func alphabetOf(lex *lexicon.Lexicon) []rune {
	const longest = 6
	if letters, ok := alphabets.Get(lex); ok {
		return letters
	}
	uses := map[rune]int{}
	for length := 1; length <= longest; length++ {
		for w := range lex.Words(length) {
			for _, letter := range w {
				uses[letter]++
			}
		}
	}
	letters := slices.SortedFunc(maps.Keys(uses), func(a, b rune) int { return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b)) })
	letters = letters[:min(len(letters), maxKeys)]
	alphabets.Add(lex, letters)
	return letters
}
