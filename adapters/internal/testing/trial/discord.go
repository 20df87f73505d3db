package trial

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

// identifyGap is Discord's. It goes unenforced where the bot is killed more often than that.
const identifyGap = 5 * time.Second

type discord struct{ *fakediscord.Server }

func startDiscord(r *run, o fakediscord.Options) discord {
	o.RateLimits = true
	server := fakediscord.Start(o)
	r.cleanup(server.Close)
	if r.site != nil {
		server.SetEndpoint(r.site.url + "/discord/interactions")
	}
	return discord{server}
}

func (discord) name() string { return "discord" }

// join also makes the first channel. The fake would make it on first use but with an old id, so a
// list of channels from just before would tell the bot that it was deleted, and end its club.
func (d discord) join(_ *run, group int) {
	d.Join(group)
	d.ChannelID(fakediscord.Actor{Guild: group})
}

func (discord) actor(a actor) fakediscord.Actor {
	return fakediscord.Actor{
		Guild: a.group, Channel: a.channel, User: a.group*seats + a.seat, Admin: a.seat == adminSeat, Direct: a.channel == directChannel,
	}
}

func (d discord) userID(a actor) string { return d.actor(a).UserID() }

func (d discord) send(a fakediscord.Actor, line string) *fakediscord.Exchange {
	if line == playButton {
		return d.Press(a, d.Messages(a)[0], line)
	}
	return d.Command(a, line)
}

func (d discord) ask(ctx context.Context, a actor, line string) (answer, error) {
	line, joins := strings.CutSuffix(line, thenJoin)
	exchange := d.send(d.actor(a), line)
	reply, err := exchange.Wait(ctx)
	if err == nil && joins && len(reply.Controls) > 0 {
		reply, err = d.Press(d.actor(a), reply.Message, "Join").Wait(ctx)
	}
	if err == nil && reply.Deferred && (answer{text: reply.Text}).says("The answer follows", "Die Antwort kommt gleich") {
		reply, err = exchange.Wait(ctx)
	}
	return newAnswer(withoutMarkdown(reply.Text), reply.Pictures), err
}

func (d discord) posts(a actor) (posts []post) {
	const epoch = 1420070400000
	for _, m := range d.Messages(d.actor(a)) {
		snowflake, _ := strconv.ParseInt(m.ID, 10, 64)
		posts = append(posts, post{withoutMarkdown(m.Text), time.UnixMilli(snowflake>>22 + epoch), m.Pictures})
	}
	return posts
}

func withoutMarkdown(text string) string { return strings.ReplaceAll(text, "**", "") }

func (discord) settings(origin string) []string {
	return []string{"DISCORD_TOKEN=" + fakediscord.Token, "DISCORD_API_URL=" + origin}
}

func (discord) isPost(r *http.Request) bool {
	return r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/messages")
}
