package bot

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

const wholeDay, wholeYear = 24 * time.Hour, 365 * 24 * time.Hour

// connect does what [Bot.Run] does at a start, and leaves the timed work to [rig.wait].
func (r *rig) connect() {
	r.uptime.Start(r.Context())
	r.stayUp(0)
}

// stayUp lets time pass with the bot connected.
func (r *rig) stayUp(d time.Duration) {
	r.Helper()
	for going := true; going; going = d > 0 {
		step := min(d, 290*time.Second)
		r.skip(step)
		d -= step
		r.must(r.uptime.MarkUp(r.Context(), platform))
	}
	r.wait(0)
	r.must(r.eraseOld(r.Context()))
}

func (r *rig) stayUpUntil(text string) { r.Helper(); r.stayUp(instant(r, text).Sub(r.now())) }

// jump moves the clock under a running process, or between two runs.
func (r *rig) jump(d time.Duration, restart bool) {
	r.Helper()
	if r.skip(d); restart {
		r.restart()
		r.uptime.Start(r.Context())
	}
	r.stayUp(0)
}

func TestPlayGoesOnWhenTheClockIsBack(t *testing.T) {
	t.Parallel()
	for name, restart := range map[string]bool{"running": false, "restarted": true} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, database string) {
				r := newRig(t, database, "2027-01-08 12:00")
				r.connect()
				admins := newLeague(r, "larks")
				ann, lark, lone := admins[0].member("ann"), admins[1].member("lark"), r.player("lone")
				for _, p := range []player{ann, lark, lone} {
					p.solves()
				}
				ann.types("/wordbot remind 20:00")
				lone.types("/play solo ladder hit cog")
				lark.types("/play challenge ladder cold warm")
				lark.member("bob").presses(r.posted("larks/challenge", 1).Reply, "Play")
				lark.member("bob").types("/guess cord card ward warm", "10 points")

				r.jump(wholeYear, restart)
				r.posted("owls/daily/2028-01-08", 1)
				for _, p := range []player{ann, lark, lone} {
					p.solves()
				}
				r.stayUp(2 * time.Hour)
				r.posted("season", 0)
				ann.types("/wordbot top champions", "!@ann")
				ann.types("/daily 2027-01-09")
				lone.in("other").types("/play relay lead gold")
				r.jump(-wholeYear, restart)

				r.stayUp(time.Minute)
				lone.in("other").types("/guess load", "LOAD")
				lone.types("/guess hot", "HOT")
				lone.types("/daily", "Friday 8 January")
				r.stayUpUntil("2027-01-09 09:00")
				r.posted("owls/daily/2027-01-09", 1)
				lark.solves("Streak: 2 days")
				lone.solves("Streak: 2 days")
				r.stayUpUntil("2027-01-09 20:00")
				r.posted("direct/ann", 1)
				r.posted("/result", 2) // the relay's and the challenge's
				holds(t, r.posted("larks/challenge", 2).Reply, "result", "🥇 @bob")
				ann.solves("Streak: 2 days")
				ann.types("/wordbot top all", "20 points in 2 days")
				ann.types("/wordbot top league", "This season\n🥇 Owls (us) | 20 points")

				r.jump(23*wholeDay, true)
				holds(t, r.posted("owls/season", 1).Reply, "January 2027", "20 points")
				r.jump(instant(t, "2028-01-08 12:00").Sub(r.now()), true)
				r.posted("owls/daily/2028-01-08", 1)
			})
		})
	}
}

func TestAJumpThatWasBelievedIsUndone(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-20 08:00")
		r.connect()
		ann, bob := r.player("ann"), r.player("bob")
		r.player("admin").types("/wordbot-admin schedule 09:00 UTC")
		r.stayUp(2 * time.Hour)
		ann.solves()
		r.jump(20*wholeDay, true)
		r.stayUp(2 * time.Hour)
		holds(t, r.posted("season", 1).Reply, "@ann is the champion")

		r.jump(-20*wholeDay, true)
		r.posted("daily/2027-01-20", 1)
		ann.types("/wordbot top champions", "!@ann")
		bob.solves()
		r.stayUpUntil("2027-01-21 09:00")
		bob.solves()
		r.stayUp(2 * time.Hour)
		bob.types("/wordbot top all", "@bob | 20 points", "@ann | 10 points")
		r.jump(11*wholeDay, true)
		holds(t, r.posted("season", 2).Reply, "@bob is the champion")
	})
}

func TestAClockThatIsBehindCostsNothing(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.connect()
	ann := r.player("ann")
	r.jump(3*wholeDay, true)
	for range 3 {
		ann.solves()
		r.jump(wholeDay, true)
	}
	for _, behind := range []time.Duration{4 * wholeDay, wholeYear} {
		r.jump(-behind, true)
		r.jump(behind, true)
	}
	ann.types("/wordbot top all", "30 points in 3 days")
}

func TestABotThatWasOffForMonthsPlaysAtOnceAndCrownsInTime(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.connect()
	ann, bob := r.player("ann"), r.player("bob")
	r.player("admin").types("/wordbot-admin schedule 09:00 UTC")
	ann.solves()
	ann.types("/play solo ladder hit cog")
	soloIsGone := func() bool {
		activity, err := r.store.Read(t.Context(), ann.group).LatestActivity(ann.request("/guess"))
		r.must(err)
		return activity.Solo == nil
	}

	r.jump(instant(t, "2027-04-29 12:00").Sub(r.now()), true)
	r.posted("daily/2027-04-29", 1)
	bob.solves()
	r.stayUp(2 * time.Hour)
	if bob.types("/wordbot top champions", "!@ann"); soloIsGone() {
		t.Error("the solo was erased at once")
	}
	r.jump(4*wholeDay, true)
	if bob.types("/wordbot top champions", "@bob | April 2027", "@ann | January 2027"); !soloIsGone() {
		t.Error("the solo is still there")
	}
	r.posted("season", 1)
}

func TestADayThatWasMostlyDownBreaksNoStreak(t *testing.T) {
	t.Parallel()
	setUps := map[string]func(*rig) player{
		"no schedule": func(r *rig) player { return r.player("ann") },
		"schedule": func(r *rig) player {
			r.player("admin").types("/wordbot-admin schedule 09:00 UTC")
			return r.player("ann")
		},
		"league": func(r *rig) player { return newLeague(r, "larks")[1].member("ann") },
	}
	for name, setUp := range setUps {
		for hours, want := range map[time.Duration]string{14: "2 days", 11: "1 day"} {
			t.Run(name+" "+want, func(t *testing.T) {
				t.Parallel()
				r := newRig(t, migratedCopy(t, ""), "2027-01-08 08:00")
				ann := setUp(r)
				r.waitUntil("2027-01-08 12:00")
				ann.solves()
				r.waitUntil("2027-01-09 00:00")
				r.connect()
				r.stayUpUntil("2027-01-09 09:05")
				r.jump(hours*time.Hour, true)
				r.stayUpUntil("2027-01-10 09:00")
				ann.solves()
				ann.types("/wordbot top streak", "@ann | 🔥 "+want)
			})
		}
	}
}

func TestTimeBeforeTheRecordIsNoOutage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.solves()
	r.skip(2 * wholeDay)
	r.connect()
	ann.solves("Streak: 1 day")
}

func TestOutagesCostAMoveNoStatementAndAreBounded(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.connect()
	ann := r.player("ann")
	ann.solves()
	for range 300 {
		r.jump(10*time.Minute, false)
	}
	if kept := len(r.store.Read(t.Context(), ann.group).Outages()); kept != 201 {
		t.Errorf("%d outages are kept", kept)
	}
	r.jump(3*wholeDay, true)
	texts := r.statements(func() { ann.solves() })
	if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "outages") || strings.Contains(text, "uptime") }) {
		t.Errorf("a move ran:\n%s", strings.Join(texts, "\n"))
	}
}

func TestRunRecordsOutagesExceptInTheConsole(t *testing.T) {
	t.Parallel()
	for occasional, want := range map[bool]string{false: "Streak: 2 days", true: "Streak: 1 day"} {
		r := friday(t, func(o *Options) { o.Occasional = occasional })
		ann := r.player("ann")
		for _, streak := range []string{"Streak: 1 day", want} {
			r.platform.run = func(ctx context.Context, h chat.Handler) error {
				h.Notice(ctx, chat.Connection{Platform: platform, Up: true})
				<-ctx.Done()
				return nil
			}
			ctx, stop := context.WithCancel(t.Context())
			stopped := make(chan error)
			go func() { stopped <- r.Run(ctx) }()
			eventually(t, "the connection", func() bool {
				return r.connections[platform].up.Load() && (occasional || len(r.store.Read(ctx, ann.group).Outages()) > 0)
			})
			ann.solves(streak)
			stop()
			r.must(<-stopped)
			r.skip(2 * wholeDay)
			r.restart()
		}
	}
}
