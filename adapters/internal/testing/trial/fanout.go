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
	posts := scheduleAll(r, d, servers)
	r.figure("servers, on two shards", "%d", servers)
	r.figure("  in leagues", "%d, in %d", leagued, (leagued+fullLeague-1)/fullLeague)
	r.figure("rate of commands meanwhile", "%d a second", fanOutRate)
	s, others := rig.measureBeside(r, discordBackground(servers, fanOutLimit), fanOutRate, posts.untilAllAreOut())
	posts.reportCrowd(r, rig, s)
	others.report(r)
	posts.report(r)

	var strays []string
	for group := range leagued {
		own, founders := posts.of(group), posts.of(group-group%fullLeague)
		if len(own) == 0 || len(founders) == 0 || own[0].puzzles() == "" || own[0].puzzles() != founders[0].puzzles() {
			strays = append(strays, fmt.Sprint("server ", group))
		}
	}
	r.none("servers without their league's puzzles", strays)
	stats := d.Stats()
	r.require(stats.GlobalLimited == 0, "429s from the global limit", "%d", stats.GlobalLimited)
	r.figure("429s from a channel's limit", "%d", stats.RouteLimited)
	r.checkRules(d)
	rig.bots[0].reportResident(r, "peak resident memory", mostResident)
}

// duePosts are the daily posts of a platform's first groups, which all fall due at one time.
type duePosts struct {
	platform platform
	groups   int
	due      time.Time
}

// scheduleAll sets every group's post for one minute, far enough ahead to get them all set. It returns just before then.
func scheduleAll(r *run, p platform, groups int) duePosts {
	const each, margin = 20 * time.Millisecond, 5 * time.Second
	due := minuteAfter(time.Now().Add(time.Duration(groups)*each + margin))
	// A league's founder sets its calendar, and only then can the others ask for posts at that time.
	for _, founders := range []bool{true, false} {
		r.sideBySide(groups, adminsAtOnce, func(r *run, group int) {
			if (group%fullLeague == 0) == founders {
				schedule(r, p, actor{group: group, channel: dailyChannel}, due)
			}
		})
	}
	if time.Now().After(due) {
		r.fail("the posts fell due before all were scheduled; the machine is too slow or too crowded")
	}
	r.Log.Info("the posts are scheduled", "due", due.Format(time.TimeOnly))
	r.sleep(time.Until(due) - 2*time.Second)
	return duePosts{p, groups, due}
}

func (d duePosts) of(group int) []post {
	return d.platform.posts(actor{group: group, channel: dailyChannel})
}

// untilAllAreOut keeps a timetable going until every group has its post, or it is well past the limit.
func (d duePosts) untilAllAreOut() func(int) bool {
	served, end := 0, d.due.Add(fanOutLimit+time.Minute)
	return func(int) bool {
		for served < d.groups && len(d.of(served)) > 0 {
			served++
			if served == d.groups {
				end = time.Now().Add(5 * time.Second) // for any repeat to show
			}
		}
		return time.Now().Before(end)
	}
}

// reportCrowd judges the commands that were sent meanwhile.
func (d duePosts) reportCrowd(r *run, rig *loadRig, s stretch) {
	themes := make([]livePuzzle, rig.groups)
	r.sideBySide(rig.groups, adminsAtOnce, func(r *run, group int) { themes[group] = weeklyOf(r, d.platform, group) })
	rig.livePuzzles = func(group int) (ladders []livePuzzle) {
		for _, p := range d.of(group) {
			ladders = append(ladders, laddersIn(p.text, d.due)...)
		}
		return append(ladders, themes[group])
	}
	r.require(s.began.Before(d.due), "  they began before the posts fell due", "%t", s.began.Before(d.due))
	rig.report(r.Report, s, everyPicture)
}

func (d duePosts) report(r *run) {
	var l ledger
	early := 0
	for group := range d.groups {
		posts := d.of(group)
		l.audit(fmt.Sprint("group ", group), posts, []expectedPost{{dailyPost, d.due}})
		if slices.ContainsFunc(posts, func(p post) bool { return p.at.Before(d.due) }) {
			early++
		}
	}
	r.figure("groups due a daily post", "%d", d.groups)
	l.reportPosts(r.Report, fanOutLimit)
	r.require(early == 0, "posts ahead of their time", "%d", early)
}
