package grid

import (
	"fmt"

	"github.com/wordbot/wordbot/solver/internal/boardtext"
	"github.com/wordbot/wordbot/solver/internal/command"
)

// QuestionError says that a text can be read in two ways, and that neither is clearly the one meant.
// It wraps a [*lexicon.InputError].
type QuestionError struct {
	// Readings holds the two. The String of each is text that has only that reading.
	Readings [2]Query
}

// Error gives the text for each reading. One that is too long to type comes from a file, which can have labels.
func (e *QuestionError) Error() string {
	const longest = 2000
	message, advice := twoReadings.Pattern+" Write one of these:", ""
	for _, q := range e.Readings {
		text := []rune(q.String())
		if len(text) > longest {
			text, advice = append(text[:80], '…'), "\nIn a file, put Board: above the rows and Words: above the words, and delete any other board."
		}
		message += fmt.Sprintf("\n  %d×%d: %s", q.Board.rows, q.Board.cols, string(text))
	}
	return message + advice
}

func (e *QuestionError) Unwrap() error {
	return command.WithExample(twoReadings.Mistake(""), example)
}

// withDoubt asks if a query has a close rival, and otherwise notes what is least sure about it.
func (p parser) withDoubt(q Query, r boardtext.Result) (Query, error) {
	rows, cols := command.Number("rows", q.Board.rows), command.Number("cols", q.Board.cols)
	var rival Query
	if r.Rival != nil {
		rival, _ = p.query(*r.Rival, r.Filters) // one that is a mistake is no rival
	}
	switch hasRival := rival.Board.rows > 0 && !rival.asksTheSame(q); {
	case hasRival && r.IsClose:
		return Query{}, &QuestionError{[2]Query{q, rival}}
	case hasRival && rival.Board.Equal(q.Board):
		q.Doubt = otherWords.Doubt(rival.String())
	case hasRival:
		q.Doubt = otherBoard.Doubt(rival.String(), rows, cols)
	case r.IsStrip:
		q.Doubt = oneStrip.Doubt(q.String(), rows, cols)
	case r.MayBeRow:
		without := q
		without.Words = q.Words[1:]
		q.Doubt = rowAsWord.Doubt(without.String(), rows, cols)
	}
	return q, nil
}
