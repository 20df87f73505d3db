package solve

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Abusive implements [Solution].
func (s *Ladder) Abusive() bool {
	q, judge := s.Query, abuse.In(s.Lex.Language())
	shown := [][]string{
		{q.From, q.To}, {q.From, q.Via}, {q.Via, q.To}, otherReading(q.Doubt),
		slices.Concat([]string{q.From, q.To, q.Via}, q.Avoid), slices.Concat([]string{q.From, q.To, q.Via}, q.Using),
	}
	if len(q.Using) > 0 {
		// The ladders put the member's own words in a new order.
		shown = append(append(shown, s.Result.Path), s.Result.Paths...)
	}
	return slices.ContainsFunc(shown, func(words []string) bool { return judge.Words(words...) })
}

// Abusive implements [Solution].
func (b *Board) Abusive() bool {
	judge, doubt := abuse.In(b.Lex.Language()), b.Query.Doubt
	if judge.Board(b.Query.Board.Tiles(), b.Query.Words...) || judge.Words(otherReading(doubt)...) {
		return true
	}
	if doubt == nil {
		return false
	}
	// The other reading may have rows and words that this one passed over.
	other, err := grid.Parse(b.Lex, doubt.Text)
	return err == nil && judge.Board(other.Board.Tiles(), other.Words...)
}

// Abusive implements [Solution]. A reply lists the words that were found apart from the rest, which may make a new phrase.
func (s *Traces) Abusive() bool {
	lists := map[bool][]string{}
	for _, t := range s.Traces {
		lists[t.Found] = append(lists[t.Found], t.Word)
	}
	return s.Board.Abusive() || abuse.In(s.Lex.Language()).Words(append(lists[true], lists[false]...)...)
}

// otherReading returns the text that a reply offers as another way to read the request.
func otherReading(d *lexicon.Doubt) []string {
	if d == nil {
		return nil
	}
	return []string{d.Text}
}
