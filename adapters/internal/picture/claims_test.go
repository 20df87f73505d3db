package picture

import (
	"bytes"
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// claimed shows the first of a board's traces as found and the next as revealed. Then one may be hinted.
func claimed(b chat.Board, title string, found, revealed int, hint, inOrder bool) chat.Board {
	claims := chat.Claims{Title: title, Words: b.Traces[:found+revealed], Revealed: revealed, InOrder: inOrder}
	if hint {
		claims.Hinted = slices.Clone(b.Traces[found+revealed].Path)
	}
	if !inOrder {
		slices.SortFunc(claims.Hinted, func(a, b chat.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	return chat.Board{Tiles: b.Tiles, Claims: &claims}
}

// laid spells words along their paths, and leaves holes elsewhere.
func laid(rows, cols int, words ...string) chat.Board {
	letters := slices.Repeat([]rune(strings.Repeat(".", cols)+"/"), rows)
	var paths []string
	for _, word := range words {
		word, path, _ := strings.Cut(word, " ")
		for i, pair := range strings.Fields(path) {
			letters[int(pair[0]-'0')*(cols+1)+int(pair[1]-'0')] = []rune(word)[i]
		}
		paths = append(paths, path)
	}
	return traced(string(letters[:len(letters)-1]), paths...)
}

func pets() chat.Board {
	return laid(7, 6,
		"HAMSTER 00 01 10 11 02 12 21", "RABBIT 03 04 05 15 14 13", "GOLDFISH 20 30 31 22 23 32 41 40",
		"PARROT 24 25 35 34 33 44", "FERRET 50 60 61 51 42 52", "CHAMELEON 43 53 62 63 54 45 55 64 65")
}

func largest() chat.Board {
	return laid(10, 8,
		"MÖWEN 02 03 12 11 21", "STRAßENBAHN 04 05 14 13 22 23 24 15 16 17 27", "WÜRFEL 10 20 30 31 40 41",
		"ÑANDU 26 25 36 37 47", "WEIHNACHT 32 33 34 35 44 43 42 51 50", "KOMPASS 45 46 57 56 55 54 53",
		"MAMMUT 52 61 60 70 71 80", "LEUCHTTURM 62 63 72 81 82 92 93 83 73 74", "WOLKEN 64 65 66 67 77 76",
		"ÄPFELN 87 86 75 84 95 94")
}

func small() chat.Board {
	return laid(4, 3, "CAT 00 01 02", "DOG 10 11 12", "HEN 30 20 21", "PIG 31 32 22")
}

func TestClaimsKeepTheirColoursAndThePictureItsSize(t *testing.T) {
	for _, board := range []chat.Board{small(), pets(), largest()} {
		_, blank := mustDraw(t, claimed(board, "", 0, 0, false, false))
		for found := 1; found <= len(board.Traces); found++ {
			b := claimed(board, "", found, 0, false, false)
			_, m := mustDraw(t, b)
			if m.Rect != blank.Rect {
				t.Errorf("%d words make it %v, from %v", found, m.Rect, blank.Rect)
			}
			d, _ := layOut(text.English(), b)
			pitch := d.(*claimsDrawing).board.pitch
			p := panel{pitch: pitch, corner: image.Pt((m.Rect.Dx()-len(b.Tiles[0])*pitch)/2, cardMargin)}
			for i, word := range b.Claims.Words {
				at := p.centre(image.Pt(word.Path[1].Col, word.Path[1].Row))
				got := ink(m.ColorIndexAt(at.X, at.Y+p.part(30))) // just below the letter
				if slices.Index(claimInks[:], got) != i {
					t.Errorf("%s, of %d words, has ink %d", word.Word, found, got)
				}
			}
		}
	}
}

func TestClaimsAreDrawnDifferentlyInEachState(t *testing.T) {
	var seen [][]byte
	for i, b := range []chat.Board{
		claimed(small(), "Pets", 0, 0, false, false), claimed(small(), "Farm", 0, 0, false, false),
		claimed(small(), "Pets", 0, 0, true, false), claimed(small(), "Pets", 0, 0, true, true),
		claimed(small(), "Pets", 1, 0, false, false), claimed(small(), "Pets", 0, 1, false, false),
	} {
		p, _ := mustDraw(t, b)
		if j := slices.IndexFunc(seen, func(png []byte) bool { return bytes.Equal(png, p.PNG) }); j >= 0 {
			t.Errorf("states %d and %d look the same", j, i)
		}
		seen = append(seen, p.PNG)
	}
}

func TestClaimsAltText(t *testing.T) {
	const board = "Title: “Pets”. A letter board of 4 rows and 3 columns. Rows: C A T; D O G; E N G; H P I."
	const two = " Found, by row and column: 1. CAT 1-1 1-2 1-3; 2. DOG 2-1 2-2 2-3."
	for want, b := range map[string]chat.Board{
		"": claimed(small(), "Pets", 0, 0, false, false),
		" Hinted tiles, by row and column: E 3-1, N 3-2, H 4-1." + two:          claimed(small(), "Pets", 2, 0, true, false),
		" Hinted tiles in order, by row and column: H 4-1, E 3-1, N 3-2." + two: claimed(small(), "Pets", 2, 0, true, true),
		two + " Not found, by row and column: 3. HEN 4-1 3-1 3-2.":              claimed(small(), "Pets", 2, 1, false, false),
	} {
		if p, _ := mustDraw(t, b); p.Alt != board+want {
			t.Errorf("\n got %s\nwant %s", p.Alt, board+want)
		}
	}
}

func TestLargestClaimsFitTheirAltTextAndAddress(t *testing.T) {
	b := claimed(largest(), strings.Repeat("long ", 40), 5, 5, false, false)
	for _, language := range text.Languages() {
		if p, _ := Draw(text.In(language), b); !strings.HasSuffix(p.Alt, "10-6 10-5.") {
			t.Errorf("%s: got %q", language, p.Alt)
		}
	}
	// Slack takes 3,000 characters, and a real seal is shorter than this one.
	if n := len(Address(hexSealer{}, "de", b)); n > 2500 {
		t.Errorf("the address has %d characters", n)
	}
}

func TestTitleOfClaims(t *testing.T) {
	for typed, want := range map[string]string{
		"Pets":                        "Pets",
		"🐹 Pets\n& co ❤️":             "Pets & co",
		"Cafe\u0301 Vie\u0323\u0302t": "Café Viet",
		"Our 고양이":                     "",
		"Everything that we saw on the way to the seaside last year": "Everything that we saw on the|way to the seaside last year",
		strings.Repeat("i", 200):                                     strings.Repeat("i", 50) + "|" + strings.Repeat("i", 49) + "…",
	} {
		var lines []string
		for _, line := range layOutTitle(typed, 576) {
			lines = append(lines, line.text)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("%q is written as %q, want %q", typed, got, want)
		}
		mustDraw(t, claimed(small(), typed, 0, 0, false, false))
	}
}

func TestClaimsOffTheBoardAreLeftOut(t *testing.T) {
	b := claimed(small(), "", 2, 0, false, false)
	b.Claims.Words[0].Path[0].Row, b.Claims.Hinted = -1, []chat.Cell{{Row: 99}}
	if p, _ := mustDraw(t, b); !strings.HasSuffix(p.Alt, "H P I. Found, by row and column: 2. DOG 2-1 2-2 2-3.") {
		t.Errorf("got %q", p.Alt)
	}
}

func TestAPrintedBoardsRulesAreNotCutShort(t *testing.T) {
	t.Parallel()
	const narrowest = 576
	for _, language := range text.Languages() {
		rules := text.In(language).String("paper.theme", text.Count(10))
		if shown := fitLabel(rules, claimsType, narrowest).text; shown != rules {
			t.Errorf("%s prints %q", language, shown)
		}
	}
}
