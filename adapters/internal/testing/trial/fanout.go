package trial

import (
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	fullServers = 2500
	fanOutLimit = 3 * time.Minute
	// The crowd that plays meanwhile. Its scoreboards share the global limit with the posts.
	fanOutRate, fanOutGroups = 100, 20
	dailyChannel             = 2
	// Half of the servers are in leagues of the largest size.
	fullLeague = 50
)

func fanOut(r *run) {
	servers := max(r.scaled(fullServers), fanOutGroups)
	d := startDiscord(r, fakediscord.Options{Guilds: servers, Shards: 2, IdentifyGap: identifyGap})
	rig := newLoadRig(r, d, fanOutGroups)
	leagued := max(servers/2, fanOutGroups)
	rig.formLeagues(r, leagued, fullLeague)
	due := scheduleAll(r, d, servers)
	r.Log.Info("the posts are scheduled", "due", due.Format(time.TimeOnly))
	r.sleep(time.Until(due) - 2*time.Second)

	dailies := func(group int) []post { return d.posts(actor{group: group, channel: dailyChannel}) }
	served, end := 0, due.Add(fanOutLimit+time.Minute)
	untilAllAreOut := func(int) bool {
		for served < servers && len(dailies(served)) > 0 {
			if served++; served == servers {
				end = time.Now().Add(5 * time.Second) // for any repeat to show
			}
		}
		return time.Now().Before(end)
	}
	r.figure("servers, on two shards", "%d", servers)
	r.figure("  in leagues", "%d, in %d", leagued, (leagued+fullLeague-1)/fullLeague)
	r.figure("rate of commands meanwhile", "%d a second", fanOutRate)
	s, others := rig.measureBeside(r, discordBackground(servers, fanOutLimit), fanOutRate, untilAllAreOut)
	rig.liveLadders = func(group int) (ladders []liveLadder) {
		for _, p := range dailies(group) {
			ladders = append(ladders, laddersIn(p.text, due)...)
		}
		return ladders
	}
	r.require(s.began.Before(due), "  they began before the posts fell due", "%t", s.began.Before(due))
	rig.report(r.Report, s, everyPicture)
	others.report(r)

	var l ledger
	var strays []string
	early := 0
	for group := range servers {
		posts := dailies(group)
		l.audit(fmt.Sprint("server ", group), posts, []expectedPost{{dailyPost, due}})
		if slices.ContainsFunc(posts, func(p post) bool { return p.at.Before(due) }) {
			early++
		}
		founders := dailies(group - group%fullLeague)
		if group < leagued && (len(posts) == 0 || len(founders) == 0 || posts[0].puzzles() == "" || posts[0].puzzles() != founders[0].puzzles()) {
			strays = append(strays, fmt.Sprint("server ", group))
		}
	}
	r.figure("servers due a daily post", "%d", servers)
	l.reportPosts(r.Report, fanOutLimit)
	r.none("servers without their league's puzzles", strays)
	r.require(early == 0, "posts ahead of their time", "%d", early)
	stats := d.Stats()
	r.require(stats.GlobalLimited == 0, "429s from the global limit", "%d", stats.GlobalLimited)
	r.figure("429s from a channel's limit", "%d", stats.RouteLimited)
	r.checkRules(d)
	rig.bot.reportResident(r, "peak resident memory", mostResident)
}

// scheduleAll sets every server's post for one minute, far enough ahead to get them all set.
func scheduleAll(r *run, p platform, servers int) (due time.Time) {
	const each, margin = 20 * time.Millisecond, 5 * time.Second
	due = minuteAfter(time.Now().Add(time.Duration(servers)*each + margin))
	// A league's founder sets its calendar, and only then can the others ask for posts at that time.
	for _, founders := range []bool{true, false} {
		r.sideBySide(servers, adminsAtOnce, func(r *run, group int) {
			if (group%fullLeague == 0) == founders {
				schedule(r, p, actor{group: group, channel: dailyChannel}, due)
			}
		})
	}
	if time.Now().After(due) {
		r.fail("the posts fell due before all were scheduled; the machine is too slow or too crowded")
	}
	return due
}
