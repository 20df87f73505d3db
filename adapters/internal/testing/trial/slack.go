package trial

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/sleep"
)

const slackAdmin = "UADMIN000"

// slack is one workspace. A group there is just some channels and their users.
type slack struct {
	*fakeslack.Server
	site  *site // nil in Socket Mode
	admin string
}

func startSlack(r *run) slack {
	o := fakeslack.Options{RateLimits: true, Processing: 300 * time.Millisecond}
	if r.site != nil {
		o.Download = r.site.download
	}
	server := fakeslack.Start(o)
	r.cleanup(server.Close)
	if r.site != nil {
		server.DeliverTo(r.site.url + "/slack/events")
	}
	return slack{server, r.site, slackAdmin}
}

func (slack) name() string { return "slack" }

// join installs a hosted app for the first group.
func (s slack) join(r *run, group int) {
	if s.site != nil && group == 0 {
		s.install(r)
	}
}

// install has the admin add the app, and begin again after any failure.
func (s slack) install(r *run) {
	for {
		page, err := s.site.install(r.ctx, s.site.url, func(authorizeURL string) string { return s.Approve(s.admin, authorizeURL) })
		if page.location != "" {
			return
		}
		if !sleep.For(r.ctx, retryEvery) {
			r.fail("the install ended with status %d and error %v", page.status, err)
		}
	}
}

func (s slack) actor(a actor) fakeslack.Actor {
	user := fmt.Sprintf("U%dS%03d", a.group, a.seat)
	if a.seat == adminSeat {
		user = s.admin
	}
	if a.channel == directChannel {
		return fakeslack.Actor{Channel: fakeslack.DirectChannel(user), User: user}
	}
	return fakeslack.Actor{Channel: fmt.Sprintf("C%dN%d", a.group, a.channel), User: user}
}

func (s slack) userID(a actor) string { return s.actor(a).User }

func (s slack) send(a fakeslack.Actor, line string) *fakeslack.Exchange {
	if line == playButton {
		messages := s.Messages(a.Channel)
		return s.Press(a, messages[slices.IndexFunc(messages, func(m fakeslack.Message) bool { return m.Key != "" })], line)
	}
	return s.Command(a, line)
}

func (s slack) ask(ctx context.Context, a actor, line string) (answer, error) {
	line, joins := strings.CutSuffix(line, thenJoin)
	reply, err := s.send(s.actor(a), line).Answer(ctx)
	if err == nil && joins && len(reply.Controls) > 0 {
		reply, err = s.Press(s.actor(a), reply.Message, "Join").Answer(ctx)
	}
	return newAnswer(reply.Text, reply.Pictures), err
}

func (s slack) posts(a actor) (posts []post) {
	for _, m := range s.Messages(s.actor(a).Channel) {
		if m.Key != "" || a.channel == directChannel {
			seconds, _ := strconv.ParseFloat(m.TS, 64)
			posts = append(posts, post{cmp.Or(m.Text, picturePost), time.UnixMicro(int64(seconds * 1e6)), m.Pictures})
		}
	}
	return posts
}

func (s slack) settings(origin string) []string {
	settings := []string{"SLACK_API_URL=" + origin + "/api/", "WORDBOT_ADMINS=" + slackAdmin}
	if s.site == nil {
		return append(settings, "SLACK_BOT_TOKEN="+fakeslack.BotToken, "SLACK_APP_TOKEN="+fakeslack.AppToken)
	}
	return append(settings, "SLACK_CLIENT_ID="+fakeslack.ClientID, "SLACK_CLIENT_SECRET="+fakeslack.ClientSecret,
		"SLACK_SIGNING_SECRET="+fakeslack.SigningSecret, "WORDBOT_TOKEN_KEY=a-key-that-seals-only-the-fakes-tokens")
}

func (slack) isPost(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/chat.postMessage") }
