package boardtext

import (
	"cmp"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// reading is a [Reading] in the making.
type reading struct {
	rows   [][]string
	words  []token
	option Option
	// splitsPhrases makes a word of each token, whatever stands between them.
	splitsPhrases     bool
	hasFind, hasTitle bool

	other *reading
	doubt doubt
}

// doubt words the difference between two readings.
type doubt struct {
	message *lexicon.Message
	keyword string
}

func (d doubt) word(otherText string) *lexicon.Doubt {
	if d.keyword != "" {
		return d.message.Doubt(otherText, lexicon.Slot{Name: "keyword", Text: d.keyword})
	}
	return d.message.Doubt(otherText)
}

// or notes another reading, in place of any that was noted before.
func (r reading) or(other reading, why *lexicon.Message) reading {
	r.other, r.doubt = &other, doubt{message: why}
	return r
}

// followedBy adds the words and the option that come after both readings of a board.
func (r reading) followedBy(more reading) reading {
	if len(r.words) == 0 {
		r.words = more.words
	} else if len(more.words) > 0 {
		// Each list splits as it would alone.
		first := len(r.words)
		r.words = slices.Concat(r.words, more.words)
		r.words[first].beginsList = true
	}
	r.option, r.hasFind = cmp.Or(more.option, r.option), r.hasFind || more.hasFind
	if r.other != nil {
		other := r.other.followedBy(more)
		r.other = &other
	}
	return r
}

func (r reading) export() Reading {
	return Reading{Rows: r.rows, Words: words(r.words, r.splitsPhrases), Option: r.option}
}

// checkRows reports the first row of another length.
func (r reading) checkRows() error {
	for i, row := range r.rows {
		if len(row) != len(r.rows[0]) {
			return RowLengthError(i, row, len(r.rows[0]))
		}
	}
	return nil
}

// letterTiles counts the tiles that are neither holes nor blanks.
func (r reading) letterTiles() (n int) {
	for _, row := range r.rows {
		for _, tile := range row {
			if tile != Hole && tile != Blank {
				n++
			}
		}
	}
	return n
}

func sameRows(a, b [][]string) bool { return slices.EqualFunc(a, b, slices.Equal) }
