package trial

import (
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

func discordLoad(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	rig := newLoadRig(r, d, discordGroups)
	rig.formLeagues(r, discordGroups, leagueSize)
	rate := r.rate(discordRate)
	r.figure("rate", "%d a second", rate)
	s, others := rig.measureBeside(r, discordBackground(discordGroups, postLimit), rate, upTo(rate*r.scaled(fullSeconds)))
	rig.report(r.Report, s, everyPicture)
	others.report(r)
	r.checkRules(d)
	rig.bots[0].reportResident(r, "peak resident memory", mostResident)
}

func slackLoad(r *run) {
	workspace := startSlack(r)
	rig := newLoadRig(r, workspace, slackGroups)
	rig.leagued = true // the first scenario beside the crowd founds the league
	r.figure("rate", "%d a second", slackRate)
	s, others := rig.measureBeside(r, slackBackground(), slackRate, upTo(slackRate*r.scaled(fullSeconds)))
	// All of the channels are one group to the bot, and share its puzzles and its uploads.
	rig.livePuzzles = func(int) []livePuzzle { return others.livePuzzles() }
	var posts []post
	for group := range slackGroups + len(others.all) {
		posts = append(posts, workspace.posts(actor{group: group})...)
	}
	rig.report(r.Report, s, uploadsLeft(s, posts))
	others.report(r)
	r.require(workspace.Calls("429") == 0, "calls refused with 429", "%d", workspace.Calls("429"))
	r.checkRules(workspace)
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
