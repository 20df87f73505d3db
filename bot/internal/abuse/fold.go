package abuse

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookalikes holds the letters that NFKD does not reduce to a to z: Latin, Cyrillic and Greek ones, and small capitals.
var lookalikes = func() *strings.Replacer {
	pairs := []string{"ß", "ss", "œ", "oe", "æ", "ae"}
	for plain, others := range map[string]string{
		"a": "аαᴀ", "b": "вβʙ", "c": "сᴄ", "d": "đᴅ", "e": "еεᴇ", "f": "ꜰ", "g": "ɡɢ", "h": "нһʜ", "i": "ıіιɪ", "j": "јᴊ", "k": "кκᴋ", "l": "łʟ",
		"m": "мᴍ", "n": "ɴ", "o": "øоοᴏ", "p": "рρᴘ", "r": "ʀ", "s": "ѕꜱ", "t": "тτᴛ", "u": "υᴜ", "v": "ᴠ", "w": "ᴡ", "x": "хχ", "y": "уʏ", "z": "ᴢ",
	} {
		for _, other := range others {
			pairs = append(pairs, string(other), plain)
		}
	}
	return strings.NewReplacer(pairs...)
}()

// fold returns text in lower case, without accents, invisible characters or letters that imitate others.
func fold(text string) string {
	return lookalikes.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mark, unicode.Cf) {
			return -1
		}
		// Letters in squares and circles, and those that make flags, come in runs from A to Z.
		for _, a := range []rune{'🅐', '🅰', '🇦'} {
			if a <= r && r < a+26 {
				return 'a' + r - a
			}
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

var signsAsLetters = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i")

// spellings returns the ways to read a text as folded words: as it is, cut where
// capitals or digits begin, and with digits, signs and drawn-out letters put right.
func spellings(text string) [][]string {
	folded := fold(text)
	return [][]string{split(folded), split(fold(cutAtChanges(text))), split(shortenRuns(signsAsLetters.Replace(folded)))}
}

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
}

func cutAtChanges(text string) string {
	var cut strings.Builder
	var last rune
	for _, r := range text {
		if unicode.IsLower(last) && unicode.IsUpper(r) || unicode.IsDigit(last) != unicode.IsDigit(r) {
			cut.WriteByte(' ')
		}
		cut.WriteRune(r)
		last = r
	}
	return cut.String()
}

// shortenRuns writes a letter once where it comes three times or more.
func shortenRuns(text string) string {
	var short strings.Builder
	for text != "" {
		rest := afterRun(text)
		run := text[:len(text)-len(rest)]
		if len(run) >= 3 {
			run = run[:1]
		}
		short.WriteString(run)
		text = rest
	}
	return short.String()
}

// afterRun returns a text that is not empty without its first byte and the repeats of that byte.
func afterRun(text string) string {
	rest := text[1:]
	for rest != "" && rest[0] == text[0] {
		rest = rest[1:]
	}
	return rest
}
