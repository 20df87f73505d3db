package slack

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func (r *rig) rightsOf(user string) rights {
	return rights{r.adapter.workspace, chat.Request{Group: "slack:" + fakeslack.Team, Channel: channel, User: platform.ID(user)}}
}

func TestIsAdmin(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	r.slack.SetUser("UBOSS", fakeslack.User{Admin: true})
	r.slack.SetUser("UGUEST", fakeslack.User{Admin: true, Team: "TOTHER"})
	r.slack.Inject("users.info", fakeslack.Unavailable)
	if admin, err := r.rightsOf("UBOSS").IsAdmin(r.ctx); admin || err == nil {
		t.Errorf("in an outage, got %v, %v", admin, err)
	}
	for range 2 {
		for user, want := range map[string]bool{"UBOSS": true, "UGUEST": false, "UANN": false} {
			if got, err := r.rightsOf(user).IsAdmin(r.ctx); got != want || err != nil {
				t.Errorf("%s: got %v, %v", user, got, err)
			}
		}
	}
	if calls := r.slack.Calls("users.info"); calls != 4 {
		t.Errorf("%d calls, want one for each user and the one that failed", calls)
	}
}

func TestCheckPosting(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	r.slack.PostForeign(ann.Channel)
	for access, remedy := range map[fakeslack.Access]string{
		fakeslack.Outside: "/invite @Wordbot", fakeslack.Hidden: "/invite @Wordbot", fakeslack.Archived: "Unarchive",
		fakeslack.ReadOnly: "posting permissions",
	} {
		r.slack.SetAccess(ann.Channel, access)
		if refusal, ok := errors.AsType[*chat.ChannelError](r.rightsOf(ann.User).CheckPosting(r.ctx)); !ok || !strings.Contains(text.English().Refusal(refusal), remedy) {
			t.Errorf("%s: got %v", access, refusal)
		}
	}
	r.slack.SetAccess(ann.Channel, fakeslack.Member)
	if err := r.rightsOf(ann.User).CheckPosting(r.ctx); err != nil {
		t.Errorf("after an invitation, got %v", err)
	}
}

func TestMentionsShowNames(t *testing.T) {
	t.Parallel()
	mentions := chat.Text{chat.Mention("slack:UBOB"), chat.Plain(", "), chat.Mention("slack:UANN")}
	r := connect(t, setup{timing: func(t *timing) { t.call = 10 * time.Second }}, always(chat.Public(mentions)))
	r.slack.SetUser("UBOB", fakeslack.User{Name: "<!here>\n\u202e*Bob*"})
	r.slack.Inject("users.info", fakeslack.Hang, fakeslack.Hang)
	if got := r.ask("/top"); got.Text != "Player UBOB, uann" {
		t.Errorf("with no answer from Slack, got %q", got.Text)
	}
	r.eventually("the names", func() bool { return r.ask("/top").Text == "<!here>*Bob*, Name of UANN" })
	calls := r.slack.Calls("users.info")
	if r.ask("/top"); r.slack.Calls("users.info") != calls {
		t.Error("known names were asked for again")
	}
}

func TestManyMentionsLeaveCallsForAdminChecks(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{fake: fakeslack.Options{RateLimits: true}, timing: unhurried}, nil)
	var ranking chat.Table
	for i := range 200 {
		ranking.Rows = append(ranking.Rows, []chat.Text{{chat.Mention(fmt.Sprint("slack:U", i))}})
	}
	r.post("top", chat.Public(ranking))
	if got := r.slack.Messages(ann.Channel)[0].Text; !strings.HasPrefix(got, "Name of U0\n") || !strings.HasSuffix(got, "Player U199") {
		t.Errorf("the ranking reads %q", got)
	}
	if !r.adapter.limits.userInfo.allows(urgent) || r.slack.Calls("429") > 0 {
		t.Errorf("names took %d calls", r.slack.Calls("users.info"))
	}
}
