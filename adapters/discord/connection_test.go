package discord

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestRecovery(t *testing.T) {
	if testing.Short() {
		t.Skip("each recovery waits out real timeouts")
	}
	reopening := func(openings ...fakediscord.Opening) func(*fakediscord.Server) {
		return func(s *fakediscord.Server) {
			s.OpenNext(openings...)
			s.Drop()
		}
	}
	// recoversBy expects the fault to cost exactly that many new IDENTIFYs. Any timeout that is set is the one that has to notice it.
	recoversBy := func(timeouts gateway.Timing, identifies int, fault func(*fakediscord.Server)) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, fakediscord.Options{Heartbeat: timeouts.Silence / 2, IdentifyGap: identifyGap}, Options{})
			r.adapter.timing.Silence, r.adapter.timing.Handshake = cmp.Or(timeouts.Silence, testLimit), cmp.Or(timeouts.Handshake, testLimit)
			r.adapter.timing.Close = cmp.Or(timeouts.Close, testLimit)
			r.start()
			r.echoes(alice)
			fault(r.Server)
			up, down := chat.Connection{Platform: platform, Up: true}, chat.Connection{Platform: platform}
			r.until("the bot to be back", func() bool { return slices.Equal(noticed[chat.Connection](r.bot), []chat.Connection{up, down, up}) })
			r.echoes(alice)
			if got := r.Stats().Identifies - 1; got != identifies {
				t.Errorf("%d IDENTIFYs, want %d\n%s", got, identifies, r.log.text())
			}
		}
	}
	recovers := func(identifies int, fault func(*fakediscord.Server)) func(*testing.T) {
		return recoversBy(gateway.Timing{}, identifies, fault)
	}
	invalid, handshake := fakediscord.InvalidSession, gateway.Timing{Handshake: 5 * time.Second}
	stuck := gateway.Timing{Handshake: handshake.Handshake, Close: time.Second}
	together(t, map[string]func(*testing.T){
		"dropped socket":         recovers(0, (*fakediscord.Server).Drop),
		"socket gone silent":     recoversBy(gateway.Timing{Silence: 4 * time.Second}, 0, (*fakediscord.Server).Mute),
		"asked to reconnect":     recovers(0, (*fakediscord.Server).Reconnect),
		"close code 4000":        recovers(0, (*fakediscord.Server).CloseWithError),
		"session invalidated":    recovers(1, (*fakediscord.Server).Invalidate),
		"no hello":               recoversBy(handshake, 0, reopening(fakediscord.Silent)),
		"reconnect before hello": recoversBy(stuck, 1, reopening(fakediscord.ReconnectBeforeHello)),
		"reconnect before ready": recoversBy(stuck, 1, reopening(fakediscord.ReconnectBeforeReady)),
		"resume refused":         recovers(1, reopening(invalid)),
		"every session refused":  recovers(3, reopening(invalid, invalid, invalid)),
		"missed events":          missedEventsAreReplayed,
		"shutdown":               shutdownEndsTheSession,
		"unknown payloads":       unknownPayloadsAreIgnored,
		"down at the start":      startsWhenDiscordIsBack,
		"identify budget":        staysWithinIdentifyBudget,
	})
}

func missedEventsAreReplayed(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.start()
	r.echoes(alice)
	r.Drop()
	r.Remove(0)
	r.until("the removal", func() bool { return len(noticed[chat.Removed](r.bot)) == 1 })
}

func shutdownEndsTheSession(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	run := r.start()
	r.echoes(alice)
	run.stop()
	r.until("the goodbye", func() bool { return r.Stats().Goodbyes == 1 })
}

func unknownPayloadsAreIgnored(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.start()
	r.SendUnknown(alice)
	r.echoes(alice)
	if stats := r.Stats(); stats.Identifies != 1 || stats.Resumes != 0 {
		t.Errorf("the connection did not hold: %+v", stats)
	}
}

func startsWhenDiscordIsBack(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.SetDown(true)
	r.FailNext(fakediscord.Register, fakediscord.RateLimited, fakediscord.Unavailable)
	r.launch(r.adapter)
	r.until("a second try", func() bool { return strings.Count(r.log.text(), "cannot reach Discord") > 1 })
	r.SetDown(false)
	r.must(r.AwaitReady(r.ctx))
	r.echoes(alice)
}

func staysWithinIdentifyBudget(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.SetIdentifiesLeft(1)
	run := r.launch(r.adapter)
	r.until("the warning", func() bool { return strings.Contains(r.log.text(), "used up") })
	run.stop()
	r.must(run.wait())
	if got := r.Stats().Identifies; got != 0 {
		t.Errorf("%d IDENTIFYs, want none", got)
	}
}

func TestRunEndsNamingTheSetting(t *testing.T) {
	fails := func(setting string, world fakediscord.Options, o Options, run func(*rig) running) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, world, o)
			if err := run(r).wait(); err == nil || !strings.HasPrefix(err.Error(), setting) || strings.Contains(err.Error(), fakediscord.Token) {
				t.Errorf("got %v, want an error about %s", err, setting)
			}
			if got := r.Stats().Identifies; got > 1 {
				t.Errorf("%d IDENTIFYs: it tried again", got)
			}
		}
	}
	launch := func(r *rig) running { return r.launch(r.adapter) }
	together(t, map[string]func(*testing.T){
		"bad token": fails("DISCORD_TOKEN", fakediscord.Options{}, Options{}, func(r *rig) running {
			r.Revoke()
			return launch(r)
		}),
		"token revoked later": fails("DISCORD_TOKEN", fakediscord.Options{}, Options{}, func(r *rig) running {
			defer r.Revoke()
			return r.start()
		}),
		"intent not granted": fails("WORDBOT_THREAD_GUESSES", fakediscord.Options{}, Options{ThreadGuesses: true}, launch),
		"too few shards":     fails("DISCORD_SHARD_COUNT", fakediscord.Options{Guilds: 2501, Shards: 2}, Options{ShardCount: 1}, launch),
	})
}

func TestShards(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"cover every server once":  shardsCoverEveryServer,
		"are divided by replica":   replicasDivideShards,
		"report joins and leaving": membershipIsReported,
	})
}

func shardsCoverEveryServer(t *testing.T) {
	const guilds = 2500
	r := newRig(t, fakediscord.Options{Guilds: guilds, Shards: 2, IdentifyGap: identifyGap}, Options{})
	r.bot.turnsUsed = func() int { return r.Stats().Identifies }
	r.start()
	r.echoes(fakediscord.Actor{Guild: 0})
	r.echoes(fakediscord.Actor{Guild: guilds - 1})
	r.until("both rosters", func() bool { return len(noticed[chat.Roster](r.bot)) == 2 })
	rosters := noticed[chat.Roster](r.bot)
	for i, roster := range rosters {
		strays := slices.ContainsFunc(roster.Groups, func(g chat.ID) bool { return !roster.Covers(g) || rosters[1-i].Covers(g) })
		if len(roster.Groups) != guilds/2 || strays {
			t.Errorf("roster %d has %d servers; some covered wrongly: %v", i, len(roster.Groups), strays)
		}
		if roster.Covers(chat.PersonalGroup(platform.ID(alice.UserID()))) || roster.Covers("slack:0") {
			t.Errorf("roster %d covers what is no Discord server", i)
		}
	}
	if joined := noticed[chat.Joined](r.bot); len(joined) > 0 {
		t.Errorf("%d servers of READY were reported as joined", len(joined))
	}
}

func replicasDivideShards(t *testing.T) {
	if testing.Short() {
		t.Skip("the shards take turns to connect")
	}
	r := newRig(t, fakediscord.Options{Guilds: 3, Shards: 3, IdentifyGap: identifyGap}, Options{Replica: 2, Replicas: 2})
	r.bot.turnsUsed = func() int { return r.Stats().Identifies }
	r.launch(r.adapter)
	r.until("the second replica", func() bool { return len(noticed[chat.Roster](r.bot)) == 1 })
	want := []chat.ID{platform.ID(fakediscord.Actor{Guild: 1}.GuildID())}
	if diff := gocmp.Diff(want, noticed[chat.Roster](r.bot)[0].Groups); diff != "" {
		t.Error(diff)
	}
	r.adapter = r.another(Options{Replica: 1, Replicas: 2})
	r.start()
	for guild := range 3 {
		r.echoes(fakediscord.Actor{Guild: guild})
	}
	if got := r.Stats().Identifies; got != 3 {
		t.Errorf("%d IDENTIFYs, want one for each shard", got)
	}
}

func membershipIsReported(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.start()
	r.Outage(0)
	r.Join(0)
	r.Join(1)
	r.Remove(1)
	r.Join(1)
	r.until("the second join", func() bool { return len(noticed[chat.Joined](r.bot)) >= 2 })
	group := platform.ID(fakediscord.Actor{Guild: 1}.GuildID())
	want := []chat.Event{chat.Joined{Group: group}, chat.Removed{Group: group}, chat.Joined{Group: group}}
	if diff := gocmp.Diff(want, noticed[chat.Event](r.bot)[2:]); diff != "" {
		t.Errorf("after the roster and the connection: %s", diff)
	}
}

// A slow machine only makes the pauses longer.
func TestGatewayThatResumesAndDropsIsDialledLessAndLess(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out real pauses")
	}
	t.Parallel()
	const first, drops = 300 * time.Millisecond, 3
	r := newRig(t, fakediscord.Options{}, Options{})
	r.adapter.timing.Backoff = retry.Policy{First: first, Longest: time.Minute}
	r.start()
	r.OpenNext(slices.Repeat([]fakediscord.Opening{fakediscord.DropAfterResume}, drops)...)
	var resumed time.Time // a little before the last of those
	r.Drop()
	r.until("the drops", func() bool {
		now := time.Now()
		over := r.Stats().Resumes >= drops
		if !over {
			resumed = now
		}
		return over
	})
	r.until("the next resume", func() bool { return r.Stats().Resumes > drops })
	if pause := time.Since(resumed); pause < first<<drops*9/10 {
		t.Errorf("after %d drops it was back in %v", drops, pause)
	}
}
