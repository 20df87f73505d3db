package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// glossary leads from the words of one language to those of another. It holds them by kind, such as
// "difficulty", so that a word is looked for only where a command has that kind.
type glossary struct {
	kinds map[string]map[string]string
	key   func(string) string
}

// glossaries are a language's two directions.
type glossaries struct{ toEnglish, toOwn glossary }

func (g glossary) add(kind, from, to string) {
	if g.kinds[kind] == nil {
		g.kinds[kind] = map[string]string{}
	}
	if _, taken := g.kinds[kind][g.key(from)]; !taken && from != "" {
		g.kinds[kind][g.key(from)] = to
	}
}

var umlautsAsPairs = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// readGlossaries collects the entries typed.*, and the names that the catalogue has for days, months, languages and topics.
func (p *Printer) readGlossaries() glossaries {
	in, out := glossary{map[string]map[string]string{}, fold}, glossary{map[string]map[string]string{}, strings.TrimSpace}
	add := func(kind, english string, own ...string) {
		out.add(kind, english, own[0])
		for _, word := range own {
			for _, spelling := range []string{word, umlautsAsPairs.Replace(word), strings.ReplaceAll(word, "-", " ")} {
				if spelling != english { // English is left as it is typed, with any quotes
					in.add(kind, spelling, english)
				}
			}
		}
	}
	source := mustLoad(english, "typing", "format")
	inEnglish := source.Section("typed")
	for id, own := range p.Section("typed") {
		if kind, _, isWord := strings.Cut(id, "."); isWord {
			add(kind, inEnglish[id], strings.Split(own, ", ")...)
		}
	}
	name := func(p *Printer, list string, i int) string {
		return strings.ToLower(strings.TrimSuffix(string(p.nth(list, i)), "."))
	}
	for i := range 7 {
		day := name(p, "format.weekdays", i)
		add("day", name(source, "format.weekdays", i), strings.Split(day+", "+strings.ReplaceAll(p.String("typed.day_forms"), "%", day), ", ")...)
		add("day", name(source, "format.short_weekdays", i), name(p, "format.short_weekdays", i))
	}
	for i := range 12 {
		add("month", name(source, "format.months", i), name(p, "format.months", i))
		if p.Has("date.months") { // the printer of the commands lacks it
			in.add("month", name(p, "date.months", i), name(source, "format.months", i))
		}
	}
	for code, own := range p.Section("name.language") {
		in.add("language", own, code)
	}
	for id, names := range p.Section("topic") {
		if topic, named := strings.CutSuffix(id, ".names"); named {
			out.add("topic", topic, strings.Fields(names)[0])
		}
	}
	return glossaries{in, out}
}

// fold drops what typing may differ in: case, accents, apostrophes, and punctuation at either end.
func fold(text string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.Join(strings.Fields(strings.Trim(bare, ".:!?¿¡\"“”„«»*_`")), " ")
}

// StartsAlike reports whether text begins with what has been typed, whatever their case and accents.
func StartsAlike(text, typed string) bool { return strings.HasPrefix(fold(text), fold(typed)) }

func (g glossary) find(phrase string, kinds ...string) (_ string, found bool) {
	key := g.key(phrase)
	for _, kind := range kinds {
		if word, found := g.kinds[kind][key]; found {
			return word, true
		}
	}
	return phrase, false
}

// fieldPattern keeps a board, a zone, a mention and a #channel whole, so that no part of one is taken for a word.
var fieldPattern = regexp.MustCompile(`<[^<>]*>|[^\s\pZ,;\[\]]+`)

// longestPhrase is the most fields that an entry's phrase has.
const longestPhrase = 4

// swap translates each word or phrase of some kinds, and leaves the rest of the text as it is.
func (g glossary) swap(text string, kinds ...string) string {
	var swapped strings.Builder
	for text != "" {
		head, rest, _ := g.cut(text, kinds...)
		swapped.WriteString(head)
		text = rest
	}
	return swapped.String()
}

// cut translates the longest phrase that text starts with. If there is none, head is its first field.
func (g glossary) cut(text string, kinds ...string) (head, rest string, found bool) {
	fields := fieldPattern.FindAllStringIndex(text, longestPhrase)
	if fields == nil {
		return text, "", false
	}
	start := fields[0][0]
	for _, field := range slices.Backward(fields) {
		if word, found := g.find(text[start:field[1]], kinds...); found {
			return text[:start] + word, text[field[1]:], true
		}
	}
	return text[:fields[0][1]], text[fields[0][1]:], false
}
