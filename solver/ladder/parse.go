package ladder

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	plainExample = "hit cog"
	viaExample   = "hit cog via dot"
	avoidExample = "hit cog avoid cot,hog"
	usingExample = "hit cog using hot dot dog lot log"
)

// Parse reads the text of a /ladder command. Its errors are of the type
// [*lexicon.InputError].
func Parse(lex *lexicon.Lexicon, text string) (Query, error) {
	q, err := parse(lex, text)
	return q, command.WithExample(err, plainExample)
}

func parse(lex *lexicon.Lexicon, text string) (Query, error) {
	if err := command.CheckLength(text); err != nil {
		return Query{}, err
	}
	// Two bare words, as most lines of a batch are, have one reading and no punctuation to look for.
	if from, to, _ := strings.Cut(text, " "); isBare(from) && isBare(to) {
		return read(lex, from, to, nil)
	}
	fields := withoutStops(alphabet.Fields(text))
	if len(fields) < 2 {
		return Query{}, endsMissing.Mistake("")
	}
	var found []reading
	var firstErr error
	for _, ends := range possibleEnds(fields) {
		q, err := read(lex, fields[ends.from].Text, fields[ends.to].Text, fields[ends.to+1:])
		if err == nil {
			found = append(found, reading{q, ends})
		}
		firstErr = cmp.Or(firstErr, err)
	}
	if len(found) == 0 {
		return Query{}, firstErr
	}
	return choose(found), nil
}

func isBare(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}

// reading is one way to take the text of a command.
type reading struct {
	query Query
	ends  endsAt
}

// choose takes the first reading, and notes the last as a doubt.
func choose(found []reading) Query {
	first, last := found[0], found[len(found)-1]
	switch {
	case len(found) == 1:
	case first.ends.link == "into":
		// Buttons hold text such as "onto into flex", where into is the goal.
		last.query.Doubt = intoAsGoal.Doubt(first.query.String())
		return last.query
	default:
		first.query.Doubt = goalAfterTo.Doubt(last.query.String())
	}
	return first.query
}

// endsAt says which fields are the ends, and the keyword between them if there is
// one. The options follow them.
type endsAt struct {
	from, to int
	link     string
}

// withoutStops takes a sentence's punctuation off each field, as in "Turn HEAD into TAIL."
func withoutStops(fields []alphabet.Field) (kept []alphabet.Field) {
	for _, field := range fields {
		field.Text = strings.TrimFunc(field.Text, func(r rune) bool {
			return unicode.Is(unicode.Terminal_Punctuation, r) || alphabet.IsQuote(r) || strings.ContainsRune("…¿¡*_`", r)
		})
		if field.Text != "" {
			kept = append(kept, field)
		}
	}
	return kept
}

// possibleEnds returns the readings in the order in which they are tried.
func possibleEnds(fields []alphabet.Field) []endsAt {
	var readings []endsAt
	addLinked := func(from int) {
		if len(fields) < from+3 {
			return
		}
		if link := command.Keyword(fields[from+1].Text); link == "to" || link == "into" {
			readings = append(readings, endsAt{from, from + 2, link})
		}
	}
	if slices.Contains([]string{"from", "turn", "change"}, command.Keyword(fields[0].Text)) {
		addLinked(1)
	}
	addLinked(0)
	return append(readings, endsAt{from: 0, to: 1})
}

func read(lex *lexicon.Lexicon, from, to string, options []alphabet.Field) (Query, error) {
	ends, err := command.Words(lex, []string{from, to})
	if err != nil {
		return Query{}, err
	}
	r := optionReader{lex: lex, rest: options, query: Query{From: ends[0], To: ends[1]}}
	for len(r.rest) > 0 {
		if err := r.readOption(); err != nil {
			return Query{}, err
		}
	}
	return r.query, r.query.check(lex)
}

type optionReader struct {
	lex   *lexicon.Lexicon
	rest  []alphabet.Field
	query Query
}

func (r *optionReader) readOption() error {
	name := r.rest[0].Text
	r.rest = r.rest[1:]
	q := &r.query
	switch command.Keyword(name) {
	case "all":
		q.All = true
	case "everyday":
		q.Everyday = true
	case "flex":
		q.Flex = true
	case "strict":
		q.Strict = true
	case "via":
		if q.Via != "" {
			return command.WithExample(optionRepeated.Mistake(name), viaExample)
		}
		words, err := r.takeWords(name, 1)
		if err != nil {
			return command.WithExample(err, viaExample)
		}
		q.Via = words[0]
	case "avoid":
		words, err := r.takeWords(name, r.avoidCount())
		q.Avoid = append(q.Avoid, words...)
		return command.WithExample(err, avoidExample)
	case "using":
		words, err := r.takeWords(name, len(r.rest))
		q.Using = words
		return command.WithExample(err, usingExample)
	default:
		return command.WithExample(optionUnknown.Mistake(name), "hit cog all")
	}
	return nil
}

func (r *optionReader) takeWords(option string, count int) ([]string, error) {
	if len(r.rest) == 0 {
		return nil, optionNeedsWord.Mistake(option)
	}
	typed := make([]string, count)
	for i := range typed {
		typed[i] = r.rest[i].Text
	}
	r.rest = r.rest[count:]
	return command.Words(r.lex, typed)
}

// avoidCount returns how many fields belong to an avoid list. Commas join it.
// So do spaces, before a word of a fitting length: any other is more likely a
// mistyped option, which must not pass unnoticed.
func (r *optionReader) avoidCount() int {
	options := []string{"all", "everyday", "flex", "strict", "via", "avoid", "using"}
	lengths := []int{utf8.RuneCountInString(r.query.From), utf8.RuneCountInString(r.query.To)}
	for i, field := range r.rest {
		word, _ := r.lex.Word(field.Text)
		length := utf8.RuneCountInString(word)
		joins := !slices.Contains(options, command.Keyword(field.Text)) && slices.Contains(lengths, length)
		if i > 0 && !field.AfterComma && !joins {
			return i
		}
		lengths = append(lengths[:2], length)
	}
	return len(r.rest)
}
