package picture

import (
	"slices"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

type rowKind int

const (
	startRow rowKind = iota
	middleRow
	latestRow // the word that the player goes on from
	goalRow
	blankRow
	gapRow // stands for rows that are not shown
)

type ladderRow struct {
	kind rowKind
	rung chat.Rung
	name string
}

// ladderRows returns at most limit rows. A finished ladder loses its middle if
// need be, and one in play its earliest steps, so that the latest always shows.
func ladderRows(language *text.Printer, l chat.Ladder, limit int) []ladderRow {
	var rows []ladderRow
	for i, rung := range l.Rungs {
		rows = append(rows, ladderRow{middleRow, rung, strconv.Itoa(i)})
	}
	last, head := &rows[len(rows)-1], limit/2
	if l.Goal == "" {
		last.kind = goalRow
	} else {
		last.kind, head = latestRow, 1
		rows = append(rows, rowsAhead(language, l, limit-min(len(rows), 3))...)
	}
	rows[0].kind, rows[0].name = startRow, language.String("rung.start")
	if len(rows) > limit {
		rows = slices.Replace(rows, head, len(rows)-(limit-head-1), ladderRow{kind: gapRow})
	}
	return rows
}

// rowsAhead returns the empty rows and the goal, in at most limit rows.
func rowsAhead(language *text.Printer, l chat.Ladder, limit int) []ladderRow {
	goal := ladderRow{goalRow, chat.Rung{Head: l.Goal}, language.String("rung.goal")}
	if l.Blanks < 1 || l.Blanks >= limit {
		return []ladderRow{{kind: gapRow}, goal}
	}
	var rows []ladderRow
	for i := range l.Blanks {
		rows = append(rows, ladderRow{kind: blankRow, name: strconv.Itoa(len(l.Rungs) + i)})
	}
	return append(rows, goal)
}
