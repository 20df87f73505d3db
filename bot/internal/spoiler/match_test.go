package spoiler

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/rules"
)

func board(rows string) rules.Subject {
	var s rules.Subject
	for row := range strings.SplitSeq(rows, "/") {
		s.Tiles = append(s.Tiles, strings.Split(row, ""))
	}
	return s
}

func TestBoardsThatTouch(t *testing.T) {
	live := board("abc/def/ghi")
	for rows, want := range map[string]bool{
		"abc/def/ghi": true, "gda/heb/ifc": true, "ihg/fed/cba": true, "cfi/beh/adg": true,
		"cba/fed/ihg": true, "ghi/def/abc": true, "adg/beh/cfi": true, "ifc/heb/gda": true,
		"xfi/bxh/adg": true, "xxx/def/ghi": false, "abc/def": false, "a": false,
	} {
		if got := touches(board(rows), live); got != want {
			t.Errorf("%s: got %t", rows, got)
		}
	}
	if live.Tiles[0][0] != "a" {
		t.Error("the live board was changed")
	}
	live.Tiles[0][0] = "qu"
	if !touches(board("qbc/dxx/ghi"), live) {
		t.Error("Q did not count as the QU tile")
	}
}

func TestLaddersThatTouch(t *testing.T) {
	ends := func(words string) rules.Subject { return rules.Subject{Ends: strings.Fields(words)} }
	if live := ends("cold warm"); !touches(ends("word cord cold"), live) || touches(ends("cord ward"), live) || touches(board("ab/cd"), live) {
		t.Error("only a shared end spoils a ladder")
	}
}
