package spoiler

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/rules"
)

func touches(s, live rules.Subject) bool { return newSubject(s).touches(newSubject(live)) }
func reveals(s, live rules.Subject) bool { return newSubject(s).reveals(newSubject(live)) }

func tilesOf(rows string) rules.Subject {
	var s rules.Subject
	for row := range strings.SplitSeq(rows, "/") {
		tiles := strings.Split(row, "")
		for i := range tiles {
			tiles[i] = strings.TrimPrefix(tiles[i], ".")
		}
		s.Tiles = append(s.Tiles, tiles)
	}
	return s
}

func TestBoardsThatTouch(t *testing.T) {
	live := tilesOf("abc/def/ghi")
	for rows, want := range map[string]bool{
		"abc/def/ghi": true, "gda/heb/ifc": true, "ihg/fed/cba": true, "cfi/beh/adg": true,
		"cba/fed/ihg": true, "ghi/def/abc": true, "adg/beh/cfi": true, "ifc/heb/gda": true,
		"xfi/bxh/adg": true, "xxx/def/ghi": false, "abc": false, "a": false, "ab/de": false,
		"abc/def/ghi/xxx": true, "xxxxx/xcbax/xfedx/xihgx": true, "abc/def": true, "abc/def/xxx": false,
		"a?c/???/gh?": true, "x?x/???/xh?": false, "a.b.c/...../d.e.f/...../g.h.i": true, ".b./def/ghi": true, "../..": false,
	} {
		if got := touches(tilesOf(rows), live); got != want {
			t.Errorf("%s: got %t", rows, got)
		}
	}
	if live.Tiles[0][0] != "a" {
		t.Error("the live board was changed")
	}
	if large := tilesOf("abcdef/ghijkl/mnopqr/stuvwx/yzabcd/efghij"); !touches(tilesOf("abcd/ghij/mnop/stuv"), large) || touches(tilesOf("abc/ghi/mno"), large) {
		t.Error("16 tiles of a large board give it away, and 9 do not")
	}
	if !touches(tilesOf("ea/fb/gc/hd"), tilesOf("abcd/efgh")) {
		t.Error("a board that is not square got past when turned")
	}
	live.Tiles[0][0] = "qu"
	if !touches(tilesOf("qbc/dxx/ghi"), live) {
		t.Error("Q did not count as the QU tile")
	}
}

func TestPaddingHidesNoBoard(t *testing.T) {
	live := tilesOf("novd/eiii/adst/erro")
	for rows, want := range map[string]bool{
		"zovd/eiii/adst/..../zzzz/zzzz": true, "eeii/adst/erro/eeee/eeee": true, "zovd/eiii/adst/zzzz/zzz?": true, "novd/eiii": true,
		"nzvz/zizi/azsz/zrzo": false, "??vd/eiii/adzz/zzzz": false, "tsea/lirn/hope/dame": false,
	} {
		if got := touches(tilesOf(rows), live); got != want {
			t.Errorf("%s: got %t", rows, got)
		}
	}
}

func TestLaddersThatTouch(t *testing.T) {
	ends := func(words string) rules.Subject { return rules.Subject{Ends: strings.Fields(words)} }
	if live := ends("cold warm"); !touches(ends("word cord cold"), live) || touches(ends("cord ward"), live) || touches(tilesOf("ab/cd"), live) {
		t.Error("only a shared end spoils a ladder")
	}
}

func TestLaddersThatReveal(t *testing.T) {
	live := rules.Subject{Ends: []string{"cold", "warm"}}
	for path, want := range map[string]bool{
		"warm ward card cord cold": true, "bold cold cord card ward warm worm": true, "cord card ward": true,
		"cold cord card": false, "cold bold bolt boot": false, "hit hot cot cog": false,
	} {
		words := strings.Fields(path)
		shown := rules.Subject{Ends: []string{words[0], words[len(words)-1]}, Solutions: [][]string{words[1:]}}
		if got := reveals(shown, live); got != want || reveals(shown, tilesOf("ab/cd")) {
			t.Errorf("%s: got %t", path, got)
		}
	}
}

func TestAPieceOfABoardWithFewWordsTouchesIt(t *testing.T) {
	live := tilesOf("rehnkr/noscae/oanilt/rfehcy/ntrtaw/dogtal/olarer")
	live.FewWords = true
	for rows, want := range map[string]bool{
		"nkr/cae/ilt": true, "ntr/dog/ola": true, "wat/lat/rer": true, "ntr/dog": true, "nkr/cae/izz": true, "nkrz/caez/iltz/zzzz": true,
		"nkre/caea/ilto/eaeo": true, "nk/ca": false, "cat/dog/owl": false, "pers/latg/sine/ters": false,
		"rehnkr/noscae/oanilt" + strings.Repeat("/eeeeee", 20): true, "eeeeee" + strings.Repeat("/eeeeee", 20): false,
	} {
		if got := touches(tilesOf(rows), live); got != want {
			t.Errorf("%s: got %t", rows, got)
		}
	}
}

func TestFewBoardsTouchABoardWithFewWordsByChance(t *testing.T) {
	const letters, boards = "eeeeeeaaaatttoooiiinnnsssrrrhhllddcumfpgwybk", 4000
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(rows, cols int) (s rules.Subject) {
		for range rows {
			row := make([]string, cols)
			for col := range row {
				row[col] = string(letters[random.IntN(len(letters))])
			}
			s.Tiles = append(s.Tiles, row)
		}
		return s
	}
	touched := 0
	for i := range boards {
		live := roll(7, 6)
		side := []int{3, 4, 5, 6, 3, 4, 5, 6, 12, 40}[i%10]
		if live.FewWords = true; touches(roll(side, side), live) {
			touched++
		}
	}
	if touched > boards/1000 {
		t.Errorf("%d of %d boards touch", touched, boards)
	}
}
