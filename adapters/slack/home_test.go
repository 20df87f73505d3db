package slack

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

// withHome plays game(), and numbers the pages of its Home tab.
func withHome() script {
	var pages atomic.Int32
	return func(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
		if q.Source != chat.Visited {
			return openingWith(position("COLD"))(ctx, q, rights)
		}
		return chat.Private(sentence(fmt.Sprint("Page ", pages.Add(1))), moves,
			chat.Buttons{{Label: "Play", Action: chat.Action{Command: "daily ladder"}}, {Label: "Share", Action: chat.Action{Command: "wordbot share"}}})
	}
}

func (r *rig) visit() fakeslack.Answer {
	r.Helper()
	return r.answer(r.slack.Visit(ann.User, "home"))
}

func TestPlayingFromHome(t *testing.T) {
	t.Parallel()
	for _, button := range []string{"Play", "Guess"} {
		r := connect(t, setup{}, withHome())
		r.ack(r.slack.Visit(ann.User, "messages"))
		home := r.visit()
		if q := r.lastRequest(); home.Text != "Page 1" || q.Group != "slack:"+fakeslack.Team || q.User != "slack:UANN" {
			t.Fatalf("%+v gave %+v", q, home)
		}
		window := r.submit(r.press(home, button), "cord")
		if q := r.lastRequest(); !strings.Contains(window.Text, "COLD CORD") || q.Channel != "slack:DUANN" {
			t.Errorf("%+v gave %+v", q, window)
		}
		r.slack.CloseModal(ann, window.Message)
		r.eventually("a new page", func() bool { return r.slack.Home(ann.User).Text == "Page 2" })
		r.wantQuietLog()
	}
}

func TestOtherAnswersToHome(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, withHome())
	home := r.visit()
	if got := r.press(home, "Hint"); got.Modal == "" || got.Text != "Slow down" {
		t.Errorf("a private answer gave %+v", got)
	}
	if got := r.press(home, "Share"); got.Channel != annAlone.Channel || got.Text != "Ann: par" {
		t.Errorf("a public answer gave %+v", got)
	}
	r.slack.Inject("views.open", "expired_trigger_id")
	if got := r.press(home, "Play"); got.Channel != annAlone.Channel || got.Modal != "" || !strings.Contains(got.Text, "COLD") {
		t.Errorf("with no window, a position gave %+v", got)
	}
	r.eventually("a new page after each message", func() bool { return r.slack.Calls("views.publish") == 3 })
}

func TestHomeKeepsToItsRateLimit(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{fake: fakeslack.Options{RateLimits: true}, timing: func(t *timing) { t.pacing = 0 }}, withHome())
	for i := range 120 {
		r.ack(r.slack.Visit(fmt.Sprint("U", i), "home"))
	}
	r.stop()
	<-r.ended
	if published := r.slack.Calls("views.publish"); published < 30 || r.slack.Calls("429") > 0 || r.requestCount() != published {
		t.Errorf("%d pages for %d requests, and %d were refused", published, r.requestCount(), r.slack.Calls("429"))
	}
	r.wantQuietLog()
}
