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
)

const slackAdmin = "UADMIN000"

// slack is the one workspace that a bot token belongs to. A group there is just
// some channels and their users.
type slack struct{ *fakeslack.Server }

func startSlack(r *run) slack {
	server := fakeslack.Start(fakeslack.Options{RateLimits: true, Processing: 300 * time.Millisecond})
	r.cleanup(server.Close)
	return slack{server}
}

func (slack) name() string { return "slack" }

func (slack) join(int) {}

func (slack) actor(a actor) fakeslack.Actor {
	user := fmt.Sprintf("U%dS%03d", a.group, a.seat)
	if a.seat == adminSeat {
		user = slackAdmin
	}
	if a.channel == directChannel {
		return fakeslack.Actor{Channel: fakeslack.DirectChannel(user), User: user}
	}
	return fakeslack.Actor{Channel: fmt.Sprintf("C%dN%d", a.group, a.channel), User: user}
}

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
	return answer{reply.Text, len(reply.Pictures) > 0}, err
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

func (slack) settings(origin string) []string {
	return []string{
		"SLACK_BOT_TOKEN=" + fakeslack.BotToken, "SLACK_APP_TOKEN=" + fakeslack.AppToken,
		"SLACK_API_URL=" + origin + "/api/", "WORDBOT_ADMINS=" + slackAdmin,
	}
}

func (slack) isPost(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/chat.postMessage") }
