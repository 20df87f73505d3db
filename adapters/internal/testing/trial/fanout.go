package trial

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/sleep"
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

	var over atomic.Bool
	go func() {
		defer over.Store(true)
		for group := 0; group < servers && time.Since(due) < fanOutLimit+time.Minute; {
			if len(d.posts(actor{group: group, channel: dailyChannel})) > 0 {
				group++
			} else if !sleep.For(r.ctx, time.Second) {
				return
			}
		}
		sleep.For(r.ctx, 5*time.Second) // for any repeat to show
	}()
	r.figure("servers, on two shards", "%d", servers)
	r.figure("  in leagues", "%d, in %d", leagued, (leagued+fullLeague-1)/fullLeague)
	r.figure("rate of commands meanwhile", "%d a second", fanOutRate)
	s, others := rig.measureBeside(r, discordBackground(servers, fanOutLimit), fanOutRate, func(int) bool { return !over.Load() })
	rig.liveLadders = func(group int) (ladders []liveLadder) {
		for _, p := range d.posts(actor{group: group, channel: dailyChannel}) {
			ladders = append(ladders, laddersIn(p.text, due)...)
		}
		return ladders
	}
	r.require(s.began.Before(due), "  they began before the posts fell due", "%t", s.began.Before(due))
	rig.report(r.Report, s, everyPicture)
	others.report(r)

	var l ledger
	early := 0
	for group := range servers {
		posts := d.posts(actor{group: group, channel: dailyChannel})
		l.audit(fmt.Sprint("server ", group), posts, []expectedPost{{dailyPost, due}})
		if slices.ContainsFunc(posts, func(p post) bool { return p.at.Before(due) }) {
			early++
		}
	}
	r.figure("servers due a daily post", "%d", servers)
	l.reportPosts(r.Report, fanOutLimit)
	r.none("servers without their league's puzzles", strays(d, leagued))
	r.require(early == 0, "posts ahead of their time", "%d", early)
	stats := d.Stats()
	r.require(stats.GlobalLimited == 0, "429s from the global limit", "%d", stats.GlobalLimited)
	r.figure("429s from a channel's limit", "%d", stats.RouteLimited)
	r.checkRules(d)
	rig.bot.reportResident(r, "peak resident memory", mostResident)
}

// strays lists the servers in leagues whose puzzles are not their founder's.
func strays(p platform, leagued int) (servers []string) {
	for group := range leagued {
		own, founders := p.posts(actor{group: group, channel: dailyChannel}), p.posts(actor{group: group - group%fullLeague, channel: dailyChannel})
		if len(own) == 0 || len(founders) == 0 || own[0].puzzles() == "" || own[0].puzzles() != founders[0].puzzles() {
			servers = append(servers, fmt.Sprint("server ", group))
		}
	}
	return servers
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
