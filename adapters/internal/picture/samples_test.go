package picture

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// tiles reads rows split by slashes, in which Q stands for a QU tile and a dot for a hole.
func tiles(rows string) [][]string {
	var board [][]string
	for row := range strings.SplitSeq(rows, "/") {
		board = append(board, strings.Split(row, ""))
		for i, tile := range board[len(board)-1] {
			board[len(board)-1][i] = strings.NewReplacer("Q", "QU", ".", hole).Replace(tile)
		}
	}
	return board
}

// traced puts words on a board. A path is pairs of digits: row, then column.
func traced(rows string, paths ...string) chat.Board {
	b := chat.Board{Tiles: tiles(rows)}
	for _, path := range paths {
		var trace chat.Trace
		for pair := range strings.FieldsSeq(path) {
			cell := chat.Cell{Row: int(pair[0] - '0'), Col: int(pair[1] - '0')}
			trace.Word += b.Tiles[cell.Row][cell.Col]
			trace.Path = append(trace.Path, cell)
		}
		b.Traces = append(b.Traces, trace)
	}
	return b
}

// scattered returns a square board with paths that turn at one step in turnEvery.
func scattered(side, words, turnEvery int) chat.Board {
	random := rand.New(rand.NewPCG(1, uint64(side)))
	b := chat.Board{Tiles: make([][]string, side)}
	for i := range side * side {
		b.Tiles[i/side] = append(b.Tiles[i/side], string(rune('A'+random.IntN(26))))
	}
	for len(b.Traces) < words {
		var trace chat.Trace
		at, step := chat.Cell{Row: random.IntN(side), Col: random.IntN(side)}, chat.Cell{}
		used := map[chat.Cell]bool{}
		for length := 4 + random.IntN(5); len(used) < length && !used[at] && min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < side; {
			if len(used) == 0 || random.IntN(turnEvery) == 0 {
				step = chat.Cell{Row: random.IntN(3) - 1, Col: random.IntN(3) - 1}
			}
			used[at], trace.Word, trace.Path = true, trace.Word+b.Tiles[at.Row][at.Col], append(trace.Path, at)
			at = chat.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
		}
		if len(used) >= 4 {
			b.Traces = append(b.Traces, trace)
		}
	}
	return b
}

// climbed reads words whose changed letter is in lower case.
func climbed(words string) chat.Ladder {
	l := chat.Ladder{Pictured: true}
	for word := range strings.FieldsSeq(words) {
		rung := chat.Rung{Head: word}
		if i := strings.IndexAny(word, "abcdefghijklmnopqrstuvwxyz"); i >= 0 {
			rung = chat.Rung{Head: word[:i], Changed: strings.ToUpper(word[i : i+1]), Tail: word[i+1:]}
		}
		l.Rungs = append(l.Rungs, rung)
	}
	return l
}

func route(words string, weight int, label string) chat.Route {
	return chat.Route{Words: strings.Fields(words), Weight: weight, Label: label}
}

func fortnight() chat.Chart {
	c := chat.Chart{Title: "Points a day, to 25 December"}
	for i, points := range []int{12, 15, 0, 0, 9, 20, 17, 18, 1, 14, 20, 11, 16, 19} {
		c.Bars = append(c.Bars, chat.Bar{Label: time.Date(2026, time.December, 12+i, 0, 0, 0, 0, time.UTC).Format("Mon 2"), Value: points})
	}
	return c
}

func recap() chat.RouteMap {
	return chat.RouteMap{Goal: "WARM", Caption: "The ladders that people took.", Routes: []chat.Route{
		route("COLD CORD CARD CART WART WARM", 3, "par"),
		route("COLD WOLD WORD WARD WARM", 0, "best"),
		route("COLD CORD WORD WORM WARM", 14, ""),
		route("COLD BOLD BALD BARD WARD WARM", 2, ""),
		route("COLD CORD CORE CARE WARE WARM", 5, ""),
		route("COLD HOLD HOLE HALE HARE HARM WARM", 1, ""),
		route("COLD GOLD GOLF", 1, ""),
	}}
}

// densestMap links every word of a row to every word of the next.
func densestMap(rows, letters int) chat.RouteMap {
	m := chat.RouteMap{Goal: "GOAL"}
	random := rand.New(rand.NewPCG(2, 3))
	for i := range 500 {
		r := chat.Route{Words: []string{"START"}, Weight: i % 7}
		for row := range rows - 2 {
			r.Words = append(r.Words, strconv.Itoa(10+row)+strings.Repeat(string(rune('A'+random.IntN(chat.RouteMapWidth))), letters-2))
		}
		r.Words = append(r.Words, m.Goal)
		m.Routes = append(m.Routes, r)
	}
	return m
}

const boggle = "PERS/LATG/SINE/TERS"

func highlightedBoard() chat.Board { return traced(boggle, "00 10 11 22 12 23 32 33") }

// spend takes cells as [traced] takes a path.
func spend(b chat.Board, cells string) chat.Board {
	for pair := range strings.FieldsSeq(cells) {
		b.Spent = append(b.Spent, chat.Cell{Row: int(pair[0] - '0'), Col: int(pair[1] - '0')})
	}
	return b
}

func huntInPlay() chat.Board {
	return spend(traced("ELPA/RHBT/OLSU/EMIP", "33 23 22 11"), "03 12 23")
}

// inPlay goes round the same words, so that only their number tells two apart.
func inPlay(steps, blanks int) chat.Ladder {
	l := climbed("STONE " + strings.Repeat("ShONE SHOrE StORE STOnE ", steps))
	l.Rungs, l.Goal, l.Blanks = l.Rungs[:steps+1], "MONEY", blanks
	return l
}

func marked(steps int) chat.Ladder {
	l := inPlay(steps, 0)
	l.Goal = ""
	for i := range steps {
		l.Rungs[i+1].Mark = []string{"closer", "level", "further"}[i%3]
	}
	return l
}

// race has words at different steps, in opposite orders, and legs that skip rows.
func race() chat.RouteMap {
	return chat.RouteMap{Goal: "WARM", Routes: []chat.Route{
		route("COLD CORD CARD WARD WARM", 0, "par"),
		route("COLD CORD CARD WARD WARM", 4, ""),
		route("COLD CORD WORD WORM WARM", 2, ""),
		route("COLD WOLD WORD CORD CARD WARD WARM", 1, ""),
		route("COLD BOLD BALD BARD CARD CART WART WARM", 1, ""),
	}}
}

// samples has one of each kind of picture, and the largest of each.
func samples() map[string]chat.Block {
	const never = 1 << 30
	const title, long = "Creature comforts", "Alles, was uns beim großen Betriebsausflug 🎉 an die Nordsee über den Weg gelaufen ist"
	daily := climbed("COLD")
	daily.Goal, daily.Blanks = "WARM", 4
	partial := climbed("STONE ShONE SHOrE")
	partial.Goal, partial.Rungs[1].Mark, partial.Rungs[2].Rare = "MONEY", "further", true
	return map[string]chat.Block{
		"hunt-in-play":      huntInPlay(),
		"hunt-six":          spend(scattered(6, 1, 2), "00 01 10 55 54 45 33"),
		"hunt-untraced":     spend(traced(".PI./NEAT/.RS."), "01 10"),
		"claims-blank":      claimed(pets(), title, 0, 0, false, false),
		"claims-hint":       claimed(pets(), title, 2, 0, true, false),
		"claims-order":      claimed(pets(), title, 2, 0, true, true),
		"claims-given-up":   claimed(pets(), title, 3, 3, false, false),
		"claims-ten":        claimed(largest(), long, 10, 0, false, false),
		"claims-large":      claimed(largest(), long, 7, 0, true, true),
		"claims-small":      claimed(small(), "Pets", 1, 1, true, true),
		"ladder-in-play":    inPlay(3, 3),
		"ladder-in-play-60": inPlay(60, 1),
		"ladder-marked-20":  marked(20),
		"ladder-marked-60":  marked(60),
		"ladder-flex":       chat.Ladder{Pictured: true, Rungs: climbed("CAT CoAT COAsT COST").Rungs, Goal: "MOUSE", Blanks: 2},
		"map-race":          race(),
		"board-plain":       traced("PERS/LAQG/SINE/TWRM"),
		"board-shaped":      traced(".PI./N?AT/.RS."),
		"board-word":        highlightedBoard(),
		"board-sides":       traced("ABCE/SFCS/ADEE", "00 01 02 12 22 21"),
		"board-crossing":    traced("QIÑЖΩ/TEWRS/LATGM/SINEO/TERSD", "00 01 11 22 12 21 32 23 33 44 43 42 41 31"),
		"board-one-tile":    traced("A", "00"),
		"board-one-row":     traced("ABCDEFGHIJKLMNOPRSTUVWXYZABCDE", "02 03 04"),
		"board-apart":       traced(boggle, "00 01 02 03", "20 21 22 23", "10 11 12"),
		"board-overlap":     traced(boggle, "00 10 11 22 12", "20 21 22 13", "30 21 22 23"),
		"board-crowded":     scattered(4, 100, 1),
		"board-six":         scattered(6, 5, 2),
		"board-search":      scattered(12, 10, never),
		"board-large-word":  scattered(40, 1, 2),
		"board-largest":     scattered(40, 100, never),
		"board-winding":     scattered(15, 12, 2),
		"ladder":            climbed("COLD COrD CaRD wARD WARm"),
		"ladder-daily":      daily,
		"ladder-partial":    partial,
		"ladder-long":       climbed(strings.Repeat("STONE ShONE SHOrE ", 300)),
		"ladder-wide":       climbed(strings.Repeat(strings.Repeat("W", 63)+"m ", 30)),
		"map-recap":         recap(),
		"map-all": chat.RouteMap{Goal: "COG", Routes: []chat.Route{
			route("HIT HOT DOT DOG COG", 0, ""), route("HIT HOT LOT LOG COG", 0, ""), route("HIT HOT HOG DOG COG", 0, ""),
		}},
		"map-shared": chat.RouteMap{Goal: "WARM", Routes: []chat.Route{
			route("COLD CORD CARD WARD WARM", 1, "par"), route("COLD CORD WORD WARD WARM", 0, "best"),
			route("COLD CORD CARD CART WART WARM", 1, "winner"),
		}},
		"map-largest": densestMap(chat.RouteMapRows, 64),
		"chart":       fortnight(),
	}
}
