package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	numberPattern = regexp.MustCompile(`\d+`)
	unitPattern   = regexp.MustCompile(`(\d)[ -]?([\pL\pM]+)`)
	amountPattern = regexp.MustCompile(`(\S+\s+)?(\pL+)\s+(\d+ (?:letters|minutes|seconds))`)
)

// units translates the word after a number, as in "5 letters".
func (g glossary) units(text string) string {
	return unitPattern.ReplaceAllStringFunc(text, func(match string) string {
		parts := unitPattern.FindStringSubmatch(match)
		if unit, found := g.find(parts[2], "unit"); found {
			return parts[1] + " " + unit
		}
		return match
	})
}

// amounts drops the "with" of "with 5 letters". It stays after a word of its own length, where it may be an end or a row.
func (g glossary) amounts(text string) string {
	return amountPattern.ReplaceAllStringFunc(text, func(match string) string {
		parts := amountPattern.FindStringSubmatch(match)
		if _, found := g.find(parts[2], "amount"); found && letters(strings.TrimSpace(parts[1])) != letters(parts[2]) {
			return parts[1] + parts[3]
		}
		return match
	})
}

// play translates a mode and a game, and hands what follows them to options.
func (g glossary) play(text string, options func(game, text string) string) string {
	first, rest, _ := g.cut(text, "game", "mode", "night", "stop")
	is := func(names ...string) bool { return startsWithAny(text, names...) || startsWithAny(first, names...) }
	switch {
	case is("night", "stop"):
		return first + g.swap(rest, "night", "difficulty", "mode", "game", "stop")
	case is("solo", "challenge"):
		return first + g.play(rest, options)
	case is("theme") && strings.ContainsAny(rest, ":：\n"): // a title and words of one's own
		return first + rest
	case is("hunt"), is("ladder"), is("theme"):
		if mode, after, found := g.cut(rest, "mode"); found && !isRow(fieldPattern.FindString(rest), rest) {
			first, rest = first+mode, after
		}
	}
	if is("hunt") {
		return first + options("hunt", rest)
	}
	return first + options("ladder", rest)
}

// puzzleOptions puts a game's options into English, apart from any that is a row of its board or an end of its ladder.
func (g glossary) puzzleOptions(game, text string) string {
	text = g.amounts(g.units(text))
	kinds, ends := []string{"difficulty", "hunt"}, []int(nil)
	if game != "hunt" {
		kinds = append(kinds, "link")
		ends = g.endsAmong(fieldPattern.FindAllString(text, -1), kinds)
	}
	i := -1
	return fieldPattern.ReplaceAllStringFunc(text, func(field string) string {
		i++
		if option, found := g.find(field, kinds...); found && !slices.Contains(ends, i) && (game != "hunt" || !isRow(field, text)) {
			return option
		}
		return field
	})
}

func letters(word string) int { return utf8.RuneCountInString(fold(word)) }

// isRow reports whether text has enough fields of a word's length for it to be a row of a board.
func isRow(word, text string) bool {
	const enough = 3
	length := letters(word)
	alike := slices.DeleteFunc(fieldPattern.FindAllString(text, -1), func(field string) bool {
		return letters(field) != length || isEnglishOption(field)
	})
	return len(alike) >= enough
}

func isEnglishOption(field string) bool {
	english := []string{"easy", "medium", "hard", "flex", "secret", "letters", "minutes", "minute", "min", "seconds", "sec", "from", "to", "s", "m"}
	return slices.Contains(english, fold(field)) || strings.ContainsFunc(field, unicode.IsDigit) || !strings.ContainsFunc(field, unicode.IsLetter)
}

// endsAmong returns which fields are a ladder's ends: two that leave only options, and are of one length if possible.
func (g glossary) endsAmong(fields, kinds []string) (ends []int) {
	const mostFields = 12
	var words, unknown []int
	for i, field := range fields[:min(len(fields), mostFields)] {
		if isEnglishOption(field) {
			continue
		}
		words = append(words, i)
		if _, found := g.find(field, kinds...); !found {
			unknown = append(unknown, i)
		}
	}
	if len(words) == 1 && len(fields) > 1 && letters(fields[0]) == letters(fields[1]) && numberPattern.FindString(fields[0]+fields[1]) == "" {
		return []int{0, 1} // an English option may be an end too
	}
	for at, from := range words {
		for _, to := range words[at+1:] {
			switch {
			case slices.ContainsFunc(unknown, func(i int) bool { return i != from && i != to }):
			case letters(fields[from]) == letters(fields[to]):
				return []int{from, to}
			case ends == nil:
				ends = []int{from, to}
			}
		}
	}
	return ends
}

// ladder translates the options of /ladder. Its ends, and the words that an option takes, stay.
func (g glossary) ladder(text string) string {
	done, rest := g.ladderEnds(text)
	for rest != "" {
		option, after, _ := g.cut(rest, "ladder", "all")
		is := func(name string) bool { return startsWithAny(rest, name) || startsWithAny(option, name) }
		if is("using") {
			return done + option + after
		}
		takesWord, takesMore := is("via") || is("avoid"), is("avoid")
		for done, rest = done+option, after; takesWord && rest != ""; {
			word, after, _ := g.cut(rest)
			done, rest = done+word, after
			next := fieldPattern.FindString(rest)
			takesWord = takesMore && (strings.HasPrefix(strings.TrimSpace(rest), ",") || letters(next) == letters(fieldPattern.FindString(word)))
		}
	}
	return done
}

// ladderEnds cuts "A B", "A to B" or "from A to B" off text. The first two words are the ends whenever they can be.
func (g glossary) ladderEnds(text string) (ends, rest string) {
	fields := append(fieldPattern.FindAllString(text, 4), "", "", "", "")
	means := func(i int, english string) bool {
		word, _ := g.find(fields[i], "link")
		return fold(word) == english && fields[i+1] != ""
	}
	_, optionThird := g.find(fields[2], "ladder", "all")
	isLink := []bool{false, false}
	switch {
	case means(0, "from") && means(2, "to"):
		isLink = []bool{true, false, true, false}
	case means(1, "to") && (!optionThird || letters(fields[0]) != letters(fields[1])):
		isLink = []bool{false, true, false}
	}
	rest = text
	for _, link := range isLink {
		field, after, _ := g.cut(rest)
		if link {
			field = g.swap(field, "link")
		}
		ends, rest = ends+field, after
	}
	return ends, rest
}
