package trial

import (
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	pageGroups = 50
	// Each group has these pages open: in its channel's hunt, in the daily hunt, and idle on the daily ladder and at home.
	pageRivals, pageMovers, pageIdlers, pagesAtHome = 8, 10, 12, 10
	// Each mover plays a word in this time, which finishes a daily hunt in three minutes. The rivals find two between them.
	pageMoveSeconds       = 5
	pageLimit, rivalLimit = 100 * time.Millisecond, 250 * time.Millisecond
	pageChatRate          = 200
)

var pageSettings = []string{"WORDBOT_PUBLIC_URL=http://localhost", "WORDBOT_WEB_ADDR=127.0.0.1:0"}

func pageLoad(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	loadPages(r, d, newLoadRig(r, d, discordGroups, pageSettings...))
}

// pageReplicas divides each game's rivals between two replicas on PostgreSQL.
func pageReplicas(r *run) {
	bots := make([]*process, 2)
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups, Shards: len(bots), IdentifyGap: identifyGap})
	settings := slices.Concat(new(trap).front(r, d), pageSettings, []string{startCluster(r).setting()})
	r.sideBySide(len(bots), len(bots), func(r *run, i int) {
		bots[i] = launch(r, fmt.Sprint("replica-", i+1), append(shareOf(i, len(bots)), settings...)...)
		bots[i].awaitConnection(r, d)
	})
	loadPages(r, d, &loadRig{crowd: gather(r, d, discordGroups), bots: bots})
}

// loadPages has players drag words with their pages open, beside Discord's load. Each load
// first runs alone, which tells a slow machine from a slow page.
func loadPages(r *run, d discord, rig *loadRig) {
	var origins []string
	for _, bot := range rig.bots {
		origins = append(origins, bot.awaitOrigin(r, "serving the web page"))
	}
	groups := make([]*pageGroup, min(r.scaled(pageGroups), discordGroups))
	r.sideBySide(len(groups), len(groups), func(r *run, i int) {
		r.sleep(time.Duration(i) * 200 * time.Millisecond)
		groups[i] = openPages(r, d, i, origins)
	})
	rig.livePuzzles = func(group int) []livePuzzle {
		if group >= len(groups) {
			return nil
		}
		return groups[group].dailies
	}
	rig.rest(r)
	idleFor, before := 5*time.Second, rig.processorTime(r)
	r.sleep(idleFor)
	r.figure("pages open", "%d", len(groups)*(pageRivals+pageMovers+pageIdlers+pagesAtHome))
	r.figure("  the bot's share of a processor while nobody plays", "%.1f%%", 100*(rig.processorTime(r)-before)/idleFor.Seconds())

	rate, seconds := r.rate(pageChatRate), r.scaled(fullSeconds/2)
	var moves, finds []*exchange
	var chat stretch
	loads := []func(*run){
		func(r *run) { moves = drivePages(r, groups, pageMovers, seconds, (*pageGroup).move) },
		func(r *run) { finds = drivePages(r, groups, 2, seconds, (*pageGroup).find) },
		func(r *run) { chat = rig.measure(r, rate, upTo(rate*seconds)) },
	}
	r.sideBySide(2, 2, func(r *run, i int) { loads[i](r) })
	loads[2](r)
	r.figure("chat's rate", "%d a second", rate)
	r.figure("the page's moves alone", "%v", judge(moves, nil))
	r.figure("rivals' finds alone", "%v", judge(finds, nil))
	r.figure("chat alone", "%v", judge(chat.exchanges, rig.livePuzzles))
	rig.rest(r)

	r.sideBySide(len(loads), len(loads), func(r *run, i int) { loads[i](r) })
	rig.report(r.Report, chat, everyPicture)
	report := func(exchanges []*exchange, what string, limit time.Duration) {
		t := judge(exchanges, nil)
		t.require(r.Report, t.allAnswered(), fmt.Sprint(t.sent, " ", what), t.String())
		r.within("  their 99th percentile", t.percentile(99), limit)
	}
	report(moves, "moves in daily hunts", pageLimit)
	report(finds, "finds, until every rival's page shows them", rivalLimit)
	var idleRequests int64
	for _, g := range groups {
		for _, p := range g.idle {
			idleRequests += p.requests.Load()
		}
	}
	r.require(idleRequests == 0, "requests by idle pages", "%d", idleRequests)
	r.checkRules(d)
}

// drivePages has the groups take turns, each a number of times in pageMoveSeconds.
func drivePages(r *run, groups []*pageGroup, each, seconds int, next func(g *pageGroup, r *run, turn int) command) []*exchange {
	turn, rate := -1, max(len(groups)*each/pageMoveSeconds, 1)
	return keepTimetable(r, rate, upTo(rate*seconds), func() command {
		turn++
		return next(groups[turn%len(groups)], r, turn/len(groups))
	})
}
