package trial

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/internal/fakediscord"
)

const (
	fullServers = 2500
	fanOutLimit = 3 * time.Minute
	// The crowd that plays meanwhile. Its scoreboards share the global limit with the posts.
	fanOutRate, fanOutGroups = 100, 20
	dailyChannel             = 2
)

func fanOut(ctx context.Context, o Options, r *Report) error {
	servers := max(o.scaled(fullServers), fanOutGroups)
	v, d, err := openDiscord(ctx, o, fakediscord.Options{Guilds: servers, Shards: 2, IdentifyGap: identifyGap}, fanOutGroups)
	if err != nil {
		return err
	}
	defer v.leave()
	due, err := scheduleAll(ctx, d, servers)
	if err != nil {
		return err
	}
	o.Log.Info("the posts are scheduled", "due", due.Format(time.TimeOnly))
	sleep(ctx, time.Until(due)-2*time.Second)

	var over atomic.Bool
	go func() {
		defer over.Store(true)
		for group := 0; group < servers && time.Since(due) < fanOutLimit+time.Minute; {
			if len(d.posts(actor{group: group, channel: dailyChannel})) > 0 {
				group++
			} else if !sleep(ctx, time.Second) {
				return
			}
		}
		sleep(ctx, 5*time.Second) // for any repeat to show
	}()
	r.figure("servers, on two shards", "%d", servers)
	r.figure("rate of commands meanwhile", "%d a second", fanOutRate)
	if _, err := v.hold(ctx, r, fanOutRate, func(int) bool { return !over.Load() }); err != nil {
		return err
	}

	var l ledger
	early := 0
	for group := range servers {
		posts := d.posts(actor{group: group, channel: dailyChannel})
		l.audit(fmt.Sprint("server ", group), posts, []owed{{dailyPost, due}})
		if slices.ContainsFunc(posts, func(p post) bool { return p.at.Before(due) }) {
			early++
		}
	}
	l.reportPosts(r, fanOutLimit)
	r.require(early == 0, "posts ahead of their time", "%d", early)
	stats := d.Stats()
	r.require(stats.GlobalLimited == 0, "429s from the global limit", "%d", stats.GlobalLimited)
	r.figure("429s from a channel's limit", "%d", stats.RouteLimited)
	r.obeyed(d)
	return v.bot.reportResident(r, "peak resident memory", mostResident)
}

// scheduleAll sets every server's post for one minute, far enough ahead to get them all set.
func scheduleAll(ctx context.Context, p platform, servers int) (due time.Time, err error) {
	const each, margin = 20 * time.Millisecond, 5 * time.Second
	due = minuteAfter(time.Now().Add(time.Duration(servers)*each + margin))
	var admins errgroup.Group
	admins.SetLimit(8)
	for group := range servers {
		admins.Go(func() error { return schedule(ctx, p, actor{group: group, channel: dailyChannel}, due) })
	}
	if err = admins.Wait(); err == nil && time.Now().After(due) {
		err = errors.New("the posts fell due before all were scheduled; the machine is too slow or too crowded")
	}
	return due, err
}
