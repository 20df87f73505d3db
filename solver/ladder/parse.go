package ladder

import (
	"cmp"
	"slices"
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
	fields := alphabet.Fields(text)
	if len(fields) < 2 {
		return Query{}, &lexicon.InputError{Problem: "A ladder needs two words: where to start and where to end."}
	}
	var queries []Query
	var firstErr error
	for _, ends := range possibleEnds(fields) {
		q, err := read(lex, fields[ends.from].Text, fields[ends.to].Text, fields[ends.to+1:])
		if err == nil {
			queries = append(queries, q)
		}
		firstErr = cmp.Or(firstErr, err)
	}
	if len(queries) == 0 {
		return Query{}, firstErr
	}
	q := queries[0]
	if len(queries) > 1 {
		q.Doubt = &lexicon.Doubt{
			Taken: `The word after "to" was read as the goal.`,
			Other: "use the first two words as the ends",
			Text:  queries[len(queries)-1].String(),
		}
	}
	return q, nil
}

// endsAt says which fields are the ends. The options follow them.
type endsAt struct{ from, to int }

// possibleEnds returns the readings in the order in which they are tried.
func possibleEnds(fields []alphabet.Field) []endsAt {
	var readings []endsAt
	if len(fields) >= 4 && command.Keyword(fields[0].Text) == "from" && command.Keyword(fields[2].Text) == "to" {
		readings = append(readings, endsAt{1, 3})
	}
	if len(fields) >= 3 && command.Keyword(fields[1].Text) == "to" {
		readings = append(readings, endsAt{0, 2})
	}
	return append(readings, endsAt{0, 1})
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
			return &lexicon.InputError{Piece: name, Problem: "{} may be given only once.", Example: viaExample}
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
		return &lexicon.InputError{
			Piece:   name,
			Problem: "{} is not an option. After the two words may come all, everyday, flex, strict, via, avoid and using.",
			Example: "hit cog all",
		}
	}
	return nil
}

func (r *optionReader) takeWords(option string, count int) ([]string, error) {
	if len(r.rest) == 0 {
		return nil, &lexicon.InputError{Piece: option, Problem: "{} needs a word after it."}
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
