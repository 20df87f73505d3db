package trial

import (
	"fmt"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	pagePlayers, pageGroups = 500, 10
	// Each player moves every five seconds, which finishes a daily hunt in three minutes. The page looks once between two moves.
	pageRate     = 2 * pagePlayers / 5
	pageLimit    = 100 * time.Millisecond
	pageChatRate = 200
)

// pageLoad has players drag words in their daily hunts, beside Discord's load. Each load
// first runs alone, which tells a slow machine from a slow page.
func pageLoad(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	rig := newLoadRig(r, d, discordGroups, "WORDBOT_PUBLIC_URL=http://localhost", "WORDBOT_WEB_ADDR=127.0.0.1:0")
	players := openPages(r, d, rig.bots[0].awaitOrigin(r, "serving the web page"))
	// The pages have opened their groups' days, and so made the daily ladders live.
	dailies := map[int][]liveLadder{}
	for group := range pageGroups {
		shown := askUntilAnswered(r, d, actor{group, otherChannel, adminSeat}, "/daily ladder", "Daily ladder")
		dailies[group] = laddersIn(shown.text, time.Time{})
	}
	rig.liveLadders = func(group int) []liveLadder { return dailies[group] }

	rate, seconds := r.rate(pageChatRate), r.scaled(fullSeconds/2)
	var pages []*exchange
	var chat stretch
	loads := []func(*run){
		func(r *run) { pages = drivePages(r, players, seconds) },
		func(r *run) { chat = rig.measure(r, rate, upTo(rate*seconds)) },
	}
	for _, load := range loads {
		load(r)
	}
	r.figure("chat's rate", "%d a second", rate)
	r.figure("the page alone", "%v", judge(pages, nil))
	r.figure("chat alone", "%v", judge(chat.exchanges, rig.liveLadders))
	rig.rest(r)

	r.sideBySide(len(loads), len(loads), func(r *run, i int) { loads[i](r) })
	rig.report(r.Report, chat, everyPicture)
	t := judge(pages, nil)
	t.require(r.Report, t.allAnswered(), fmt.Sprintf("%d requests of %d players' pages", t.sent, len(players)), t.String())
	r.within("  the page's 99th percentile", t.percentile(99), pageLimit)
	r.checkRules(d)
}

// drivePages takes turns between one player's move and another's look.
func drivePages(r *run, players []*pagePlayer, seconds int) []*exchange {
	turn := -1
	return keepTimetable(r, pageRate, upTo(pageRate*seconds), func() command {
		if turn++; turn%2 == 0 {
			return players[turn/2%len(players)].move(r)
		}
		return players[(turn+len(players))/2%len(players)].look(r.ctx)
	})
}
