package trial

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

// loadRig is one bot on SQLite, with a crowd on one platform.
type loadRig struct {
	*crowd
	bot *process
	// liveLadders returns the ladders that a group of the crowd has had in play. By default it has none.
	liveLadders func(group int) []liveLadder
}

// openLoadRig takes over the platform, and closes it if it fails.
func openLoadRig(ctx context.Context, o Options, p platform, groups int, settings ...string) (*loadRig, error) {
	bot, err := launch(ctx, o, "wordbot", slices.Concat(p.settings(p.origin()), settings, []string{"WORDBOT_DATABASE=" + o.sqlite()})...)
	if err != nil {
		p.Close()
		return nil, err
	}
	c, err := gather(ctx, o, p, groups)
	if err != nil {
		bot.kill()
		p.Close()
		return nil, err
	}
	return &loadRig{crowd: c, bot: bot, liveLadders: func(int) []liveLadder { return nil }}, nil
}

// openDiscord has the crowd play in the first of the fake's servers.
func openDiscord(ctx context.Context, o Options, fake fakediscord.Options, groups int, settings ...string) (*loadRig, discord, error) {
	d, err := startDiscord(fake)
	if err != nil {
		return nil, d, err
	}
	rig, err := openLoadRig(ctx, o, d, groups, settings...)
	return rig, d, err
}

func (rig *loadRig) close() {
	rig.bot.kill()
	rig.platform.Close()
}

// stretch is the crowd's commands over some time, and the bot's metrics on either side of them.
type stretch struct {
	exchanges     []*exchange
	began, ended  time.Time
	before, after metrics
}

// measure sends the crowd's commands at a fixed rate.
func (rig *loadRig) measure(ctx context.Context, perSecond int, more func(sent int) bool) (s stretch, err error) {
	if s.before, err = rig.bot.metrics(ctx); err != nil {
		return s, err
	}
	s.began = time.Now()
	if s.exchanges, err = keepTimetable(ctx, perSecond, more, func() (request, error) { return rig.next(ctx) }); err != nil {
		return s, err
	}
	s.ended = time.Now()
	s.after, err = rig.bot.metrics(ctx)
	return s, err
}

func (s stretch) processorEach() string {
	const seconds = "process_cpu_seconds_total"
	return fmt.Sprintf("%.2f ms", (s.after[seconds]-s.before[seconds])*1000/float64(len(s.exchanges)))
}

// report requires every command to be answered rightly and in time, with as many pictures as the platform allows.
func (rig *loadRig) report(r *Report, s stretch, mostPictures int) {
	t := judge(s.exchanges, rig.liveLadders)
	t.report(r, min(t.wantedPicture, mostPictures))
	r.figure("  the bot's processor time for each", "%s", s.processorEach())
}
