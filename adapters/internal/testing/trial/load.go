package trial

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

// DiscordRate is the commands a second that the bot is meant to hold.
const DiscordRate = 500

const (
	discordGroups          = 100
	slackRate, slackGroups = 20, 20
	fullSeconds            = 60

	stepSeconds, fastestRate = 10, 20 * DiscordRate
	// overloadedResident is twice what the bot may hold at ordinary rates.
	overloadedResident = 2 * mostResident
)

// venue is one bot on SQLite, with a crowd on one platform.
type venue struct {
	*crowd
	bot   *process
	leave func()
}

func openVenue(ctx context.Context, o Options, p platform, groups int, settings ...string) (*venue, error) {
	bot, err := launch(ctx, o, "wordbot", slices.Concat(p.settings(p.origin()), settings, []string{"WORDBOT_DATABASE=" + o.sqlite()})...)
	if err != nil {
		return nil, err
	}
	c, err := gather(ctx, o, p, groups)
	if err != nil {
		bot.kill()
		return nil, err
	}
	return &venue{crowd: c, bot: bot, leave: bot.kill}, nil
}

// openDiscord has the crowd play in the first of the fake's servers.
func openDiscord(ctx context.Context, o Options, fake fakediscord.Options, groups int) (*venue, discord, error) {
	d, err := startDiscord(fake)
	if err != nil {
		return nil, d, err
	}
	v, err := openVenue(ctx, o, d, groups)
	if err != nil {
		d.Close()
		return nil, d, err
	}
	v.leave = func() { v.bot.kill(); d.Close() }
	return v, d, nil
}

// hold keeps up a rate, and requires every command to be answered in time.
func (v *venue) hold(ctx context.Context, r *Report, perSecond int, more func(sent int) bool) (*tally, error) {
	before, err := v.bot.metrics(ctx)
	if err != nil {
		return nil, err
	}
	t, err := v.drive(ctx, perSecond, more)
	if err != nil {
		return nil, err
	}
	t.report(r)
	after, err := v.bot.metrics(ctx)
	const cpu = "process_cpu_seconds_total"
	r.figure("  the bot's processor time for each", "%.2f ms", (after[cpu]-before[cpu])*1000/float64(t.sent))
	// A refusal costs less than an answer, and would flatter the figures.
	mistakes := after.commands("mistake") - before.commands("mistake")
	r.require(mistakes <= t.guarded, "  refused as mistakes", "%d", mistakes)
	return t, err
}

func discordLoad(ctx context.Context, o Options, r *Report) error {
	v, d, err := openDiscord(ctx, o, fakediscord.Options{Guilds: discordGroups}, discordGroups)
	if err != nil {
		return err
	}
	defer v.leave()
	if err := v.formLeagues(ctx, discordGroups, leagueSize); err != nil {
		return err
	}
	r.figure("rate", "%d a second", o.Rate)
	t, err := v.holdBeside(ctx, r, besideDiscord(o, discordGroups, postLimit), o.Rate, upTo(o.Rate*o.scaled(fullSeconds)))
	if err != nil {
		return err
	}
	r.require(t.pictured >= t.wantedPicture, "  pictures left out", "%d", max(t.wantedPicture-t.pictured, 0))
	r.obeyed(d)
	if err := v.bot.reportResident(r, "peak resident memory", mostResident); err != nil {
		return err
	}
	return v.ramp(ctx, o, r)
}

// ramp raises the rate until the bot fails, overloads it, and lets it recover.
func (v *venue) ramp(ctx context.Context, o Options, r *Report) error {
	seconds := max(o.scaled(stepSeconds), stepSeconds/2)
	step := func(label string, rate int) (*tally, error) {
		v.restarted.Wait()
		t, err := v.drive(ctx, rate, upTo(rate*seconds))
		r.figure(fmt.Sprintf("%s%d a second for %d s", label, rate, seconds), "%v", t)
		return t, err
	}
	rate := o.Rate
	for kept := true; kept; {
		if rate += rate / 4; rate > fastestRate {
			return fmt.Errorf("the bot keeps up with %d commands a second, so it was never overloaded", fastestRate)
		}
		t, err := step("", rate)
		if err != nil {
			return err
		}
		kept = t.kept()
	}
	r.figure("first fails at", "%d a second", rate)

	t, err := step("overloaded, ", rate*3/2)
	if err != nil {
		return err
	}
	r.require(t.outcomes[busy] > 0, "  told that the bot is busy", "%d", t.outcomes[busy])
	if err := v.bot.reportResident(r, "  peak resident memory", overloadedResident); err != nil {
		return err
	}
	sleep(ctx, stepSeconds*time.Second)
	if t, err = step("afterwards, ", o.Rate); err == nil {
		t.require(r, t.kept(), "  all answered in time again", strconv.FormatBool(t.kept()))
	}
	return err
}

func slackLoad(ctx context.Context, o Options, r *Report) error {
	s := startSlack()
	defer s.Close()
	v, err := openVenue(ctx, o, s, slackGroups)
	if err != nil {
		return err
	}
	defer v.leave()
	v.leagued, v.guarded = true, true // the first table beside the crowd founds the league, and opens its day
	r.figure("rate", "%d a second", slackRate)
	t, err := v.holdBeside(ctx, r, besideSlack(o), slackRate, upTo(slackRate*o.scaled(fullSeconds)))
	if err != nil {
		return err
	}
	r.require(t.pictured > 0, "  as text, for want of uploads", "%d", t.wantedPicture-t.pictured)
	r.figure("calls refused with 429", "%d", s.Calls("429"))
	r.obeyed(s)
	return nil
}
