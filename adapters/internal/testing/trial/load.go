package trial

import (
	"context"
	"math"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	discordRate, discordGroups = 500, 100
	slackRate, slackGroups     = 20, 20
	fullSeconds                = 60

	// everyPicture is Discord's allowance of pictures.
	everyPicture = math.MaxInt
	// Slack allows 100 uploads a minute. The bot may keep a third of them for bursts.
	slackUploadEvery = time.Minute / 66
)

func discordLoad(ctx context.Context, o Options, r *Report) error {
	rig, d, err := openDiscord(ctx, o, fakediscord.Options{Guilds: discordGroups}, discordGroups)
	if err != nil {
		return err
	}
	defer rig.close()
	if err := rig.formLeagues(ctx, discordGroups, leagueSize); err != nil {
		return err
	}
	rate := o.rate(discordRate)
	r.figure("rate", "%d a second", rate)
	s, others, err := rig.measureBeside(ctx, o, discordBackground(discordGroups, postLimit), rate, upTo(rate*o.scaled(fullSeconds)))
	if err != nil {
		return err
	}
	rig.report(r, s, everyPicture)
	others.report(ctx, r, postLimit)
	r.checkRules(d)
	return rig.bot.reportResident(r, "peak resident memory", mostResident)
}

func slackLoad(ctx context.Context, o Options, r *Report) error {
	workspace := startSlack()
	rig, err := openLoadRig(ctx, o, workspace, slackGroups)
	if err != nil {
		return err
	}
	defer rig.close()
	rig.leagued = true // the first scenario beside the crowd founds the league
	r.figure("rate", "%d a second", slackRate)
	s, others, err := rig.measureBeside(ctx, o, slackBackground(), slackRate, upTo(slackRate*o.scaled(fullSeconds)))
	if err != nil {
		return err
	}
	// All of the channels are one group to the bot, and share its puzzles and its uploads.
	rig.liveLadders = func(int) []liveLadder { return others.liveLadders() }
	var posts []post
	for group := range slackGroups + len(others.all) {
		posts = append(posts, workspace.posts(actor{group: group})...)
	}
	rig.report(r, s, uploadsLeft(s, posts))
	others.report(ctx, r, postLimit)
	r.require(workspace.Calls("429") == 0, "calls refused with 429", "%d", workspace.Calls("429"))
	r.checkRules(workspace)
	return nil
}

// uploadsLeft returns how many pictures Slack allowed in a stretch, less those of the bot's own posts.
func uploadsLeft(s stretch, posts []post) int {
	left := int(s.ended.Sub(s.began) / slackUploadEvery)
	for _, p := range posts {
		if p.at.After(s.began) && p.at.Before(s.ended) {
			left -= len(p.pictures)
		}
	}
	return max(left, 1)
}
