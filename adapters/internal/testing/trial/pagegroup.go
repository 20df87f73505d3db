package trial

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// pageGroup is the pages that one group has open.
type pageGroup struct {
	rivals, movers, idle []*pagePlayer
	// These are the words that are left to the rivals together, and those of the daily hunt.
	unfound, dailyWords []string
	dailies             []livePuzzle
}

// openPages gets each player their link from chat, and spreads their pages over the origins.
func openPages(r *run, p platform, group int, origins []string) *pageGroup {
	// The crowd's hunters have the first seats, and a guess of theirs must fit no daily.
	const firstSeat, rivalsChannel = 100, otherChannel + 1
	next := actor{group, rivalsChannel, firstSeat}
	open := func(count int, line string) (players []*pagePlayer) {
		for range count {
			reply := askUntilAnswered(r, p, next, line, "/#")
			players = append(players, openPage(r, origins[next.seat%len(origins)], pageSecret.FindStringSubmatch(reply.text)[1]))
			next.seat++
		}
		return players
	}
	// A rival's page lists only the everyday words that are taken.
	g := &pageGroup{unfound: slices.DeleteFunc(playable(r, board), func(word string) bool { return !lexicon.English().IsEveryday(word) })}
	start(r, p, next, "hunt "+board+" 30m")
	g.rivals, g.movers = open(pageRivals, "/play"), open(pageMovers, "/daily hunt")
	g.idle = append(open(pageIdlers, "/daily ladder"), open(pagesAtHome, "/daily")...)
	g.dailies = laddersIn(askUntilAnswered(r, p, next.seated(adminSeat), "/daily ladder", "Daily ladder").text, time.Time{})
	g.dailies = append(g.dailies, weeklyOf(r, p, group))

	var shown struct {
		Play struct {
			Tiles struct{ Keys [][]struct{ Typed string } }
		}
	}
	r.must(json.Unmarshal(g.movers[0].await(r.ctx, hasBoard), &shown))
	var rows []string
	for _, keys := range shown.Play.Tiles.Keys {
		var row []string
		for _, key := range keys {
			row = append(row, cmp.Or(strings.ToLower(key.Typed), ".")) // Saturday's board has holes
		}
		rows = append(rows, strings.Join(row, " "))
	}
	g.dailyWords = playable(r, strings.Join(rows, " / "))
	for _, rival := range g.rivals {
		if rival.await(r.ctx, hasBoard) == nil {
			r.fail("a page was not shown its game's start")
		}
	}
	return g
}

func hasBoard(shown []byte) bool { return strings.Contains(string(shown), `"keys"`) }

// playable leaves out one everyday word, so that the hunt never ends.
func playable(r *run, tiles string) []string {
	return slices.DeleteFunc(wordsButOne(r, tiles), func(word string) bool { return len(word) < 4 })
}

// move has a mover play a new word, which must be accepted.
func (g *pageGroup) move(r *run, turn int) command {
	p := g.movers[turn%len(g.movers)]
	if p.moves == len(g.dailyWords) {
		r.fail("a player of the page has no word left; use a smaller scale")
	}
	return p.guess(r.ctx, g.dailyWords[p.moves])
}

// find is a rival's move, which lasts until all the other rivals' pages show the word as taken.
func (g *pageGroup) find(r *run, turn int) command {
	if len(g.unfound) == 0 {
		r.fail("the rivals have no word left; use a smaller scale")
	}
	finder, word := g.rivals[turn%len(g.rivals)], g.unfound[0]
	g.unfound = g.unfound[1:]
	isTaken := func(shown []byte) bool {
		var a struct {
			Play struct{ Tiles struct{ Taken []string } }
		}
		return json.Unmarshal(shown, &a) == nil && slices.Contains(a.Play.Tiles.Taken, strings.ToUpper(word))
	}
	c := finder.guess(r.ctx, word)
	press := c.send
	c.send = func() (answer, outcome) {
		reply, result := press()
		if strings.Contains(reply.text, `"kind":"`+string(chat.VerdictBonus)+`"`) {
			return reply, result // a hunt asks for only some of the everyday words, and lists no other as taken
		}
		for _, rival := range g.rivals {
			if result == answered && rival != finder && rival.await(r.ctx, isTaken) == nil {
				result = unanswered
			}
		}
		return reply, result
	}
	return c
}
