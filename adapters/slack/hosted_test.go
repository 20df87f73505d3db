package slack

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

const (
	schedule, status = "/wordbot-admin schedule 07:45 Asia/Tokyo", "/wordbot-admin status"
	notInstalled     = "https://words.example.test/slack/install"
)

var bea = fakeslack.Actor{Channel: "C2", User: "UBEA"}

func TestAnInstallerPressesTheirWayToTheFirstPost(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.slack.SetAccess(ann.Channel, fakeslack.Outside)
	greeting := h.installAs(h.slack, ann.User, fakeslack.User{Zone: "Europe/Lisbon", Locale: "pt-BR"})
	if !strings.Contains(greeting.Text, "português") {
		t.Errorf("the installer's language is not offered: %s", greeting.Text)
	}
	direct := fakeslack.Actor{Channel: greeting.Channel, User: ann.User}
	times := h.answer(h.slack.Choose(direct, greeting, "Choose a channel", ann.Channel))
	scheduled := h.answer(h.slack.Press(direct, times.Message, "09:00"))
	if !strings.Contains(scheduled.Text, "09:00 in Europe/Lisbon") {
		t.Errorf("got %s", scheduled.Text)
	}
	h.ack(h.slack.Press(direct, scheduled.Message, scheduled.Controls[0].Label))
	h.eventually("the post", func() bool { return len(posts(h.slack, ann.Channel, "/daily/")) == 1 })

	// An installer gets no other right, and installing again gives none.
	h.says(h.slack, ann, "/wordbot-admin reset", "those who manage")
	h.installAs(h.slack, bea.User, fakeslack.User{})
	h.says(h.slack, bea, schedule, "those who manage")
	if got := len(posts(h.slack, greeting.Channel, "")); got != 1 {
		t.Errorf("the installer got %d messages", got)
	}
}

func TestABadCodeInstallsNothing(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	if _, err := h.hosted.Load().Install(h.ctx, "made-up"); !errors.Is(err, chat.ErrBadCode) {
		t.Errorf("got %v", err)
	}
	h.says(h.slack, ann, "/ladder hit cog", notInstalled)
}

func TestABlockedWorkspaceCannotInstall(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	groups, err := upkeep.OpenGroups(h.ctx, h.database)
	if err != nil || groups.Block(h.ctx, "slack:"+fakeslack.Team) != nil {
		t.Fatal("no block:", err)
	}
	defer groups.Close()
	adapter := h.hosted.Load()
	if _, err := adapter.Install(h.ctx, h.slack.Approve(ann.User, adapter.AuthorizeURL("state"))); !errors.Is(err, chat.ErrBlocked) {
		t.Errorf("got %v", err)
	}
	if group, err := groups.Find(h.ctx, fakeslack.Team); err != nil || !group.Erased {
		t.Errorf("got %+v, %v", group, err)
	}
}

func TestOneWorkspacesTroubleReachesNoOther(t *testing.T) {
	for name, trouble := range map[string]func(*host, *fakeslack.Server){
		"throttled": func(_ *host, w *fakeslack.Server) { w.Throttle(time.Hour) },
		"refused":   func(_ *host, w *fakeslack.Server) { w.Revoke(w.Token()) },
		"gone":      func(_ *host, w *fakeslack.Server) { w.Uninstall() },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, fakeslack.Options{}).start()
			other := h.slack.AddWorkspace("T2", fakeslack.InWorkspace)
			h.install(h.slack, ann.User)
			h.install(other, bea.User)
			h.says(other, bea, schedule, "Tokyo")
			trouble(h, other)
			calls := other.Calls("chat.postMessage")
			h.ack(other.Say(fakeslack.Actor{Channel: fakeslack.DirectChannel(bea.User), User: bea.User}, "", "hello"))
			h.eventually("a refused call", func() bool { return other.Calls("chat.postMessage") > calls })

			h.says(h.slack, ann, "/wordbot-admin schedule 08:00 UTC", "08:00")
			h.ack(h.slack.Command(ann, "/wordbot-admin post"))
			h.eventually("the post", func() bool { return len(posts(h.slack, ann.Channel, "/daily/")) == 1 })
			if name == "gone" {
				h.awaitEnd(other)
			} else if _, err := h.hosted.Load().installs.Read(h.ctx, "slack:T2"); err != nil {
				t.Errorf("the install has ended: %v", err)
			}
		})
	}
}

func TestAnUninstallEndsOneInstallAndALateOneNone(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	report := func() {
		revoked, uninstalled := h.slack.ReportUninstall()
		h.ack(revoked)
		h.ack(uninstalled)
	}
	h.install(h.slack, ann.User)
	h.says(h.slack, ann, schedule, "Tokyo")
	h.slack.Uninstall()
	report()
	h.awaitEnd(h.slack)

	if again := h.install(h.slack, ann.User); !strings.Contains(again.Text, "as you left them") {
		t.Errorf("got %s", again.Text)
	}
	report()
	h.usesToken(h.slack, ann.User)
	h.says(h.slack, ann, status, "Tokyo")
}

func TestAnUninstallThatNoEventToldOfIsErasedInTime(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	stays := h.slack.AddWorkspace("T2", fakeslack.InWorkspace)
	h.install(h.slack, ann.User)
	h.install(stays, bea.User)
	h.slack.Uninstall()
	h.daysOn = 2
	h.start().awaitEnd(h.slack)
	for _, h.daysOn = range []int{15, 17} {
		h.start().usesToken(stays, bea.User)
		h.halt()
		if erased := h.logged("erased a group that the bot was removed from\" group=slack:" + fakeslack.Team); erased != (h.daysOn == 17) {
			t.Errorf("erased on day %d: %v", h.daysOn, erased)
		}
	}
	if h.logged("from\" group=slack:T2") {
		t.Error("the other workspace was erased")
	}
}

func TestAnInstallAcrossAnOrganisationIsOneGroup(t *testing.T) {
	h := newHost(t, fakeslack.Options{Install: fakeslack.AcrossGrid}).start()
	h.install(h.slack, ann.User)
	h.says(h.slack, ann, schedule, "Tokyo")
	h.says(h.slack, fakeslack.Actor{Team: "T0SISTER", Channel: "C9", User: ann.User}, status, "Tokyo")
	h.usesToken(h.slack, ann.User)
	h.slack.Uninstall()
	_, uninstalled := h.slack.ReportUninstall()
	h.ack(uninstalled)
	h.says(h.slack, ann, status, notInstalled)
}

func TestARetriedEventIsAnsweredOnceAcrossRestarts(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	direct := fakeslack.Actor{Channel: fakeslack.DirectChannel(bea.User), User: bea.User}
	said := h.slack.Say(direct, "", "hello")
	h.answer(said)
	h.ack(said.Retry())
	h.start().ack(said.Retry())
	h.halt()
	if got := len(h.slack.Messages(direct.Channel)); got != 1 {
		t.Errorf("%d answers", got)
	}
}

func TestOnlyASignedRequestIsRead(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	for _, fault := range []fakeslack.Fault{fakeslack.Unsigned, fakeslack.Forged, fakeslack.Stale} {
		h.slack.Inject("request", fault)
		if err := h.slack.Command(ann, schedule).Ack(h.ctx); !errors.Is(err, fakeslack.StatusError(401)) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
	if got := h.ask(status); strings.Contains(got.Text, "Tokyo") {
		t.Errorf("got %s", got.Text)
	}
}

func TestAPostGoesOutOnceWithNoHistory(t *testing.T) {
	for name, c := range map[string]struct {
		fault fakeslack.Fault
		wait  time.Duration
		calls int
	}{
		"its receipt comes late": {fakeslack.BadGateway, time.Hour, 1},
		"it did not go out":      {fakeslack.Unavailable, 0, 2},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, fakeslack.Options{})
			h.receiptsAfter = c.wait
			h.start().install(h.slack, ann.User)
			h.says(h.slack, ann, schedule, "Tokyo")
			before := h.slack.Calls("chat.postMessage")
			h.slack.HoldReceipts()
			h.slack.Inject("chat.postMessage", c.fault)
			h.ack(h.slack.Command(ann, "/wordbot-admin post"))
			h.eventually("the failure", func() bool { return h.logged("a task failed") })
			h.slack.ReleaseReceipts()
			h.eventually("the record", func() bool { return strings.Contains(h.ask("/wordbot-admin post").Text, "already") })
			if calls := h.slack.Calls("chat.postMessage") - before; calls != c.calls || len(posts(h.slack, ann.Channel, "/daily/")) != 1 {
				t.Errorf("%d calls made %d posts", calls, len(posts(h.slack, ann.Channel, "/daily/")))
			}
		})
	}
}

func TestAReceiptIsWaitedForWhileSlackMayStillSendIt(t *testing.T) {
	h := NewHosted(Options{})
	for _, c := range []struct {
		tried, begun time.Duration // how long ago
		want         string
	}{
		{5 * time.Second, time.Hour, "wait"},
		{2 * time.Minute, time.Hour, "not sent"},
		{2 * time.Minute, 10 * time.Second, "wait"}, // it missed the retry after a minute
		{7 * time.Minute, 3 * time.Minute, "not sent"},
		{time.Hour, time.Minute, "unknown"},
	} {
		h.begunAt = time.Now().Add(-c.begun)
		_, err := h.Find(t.Context(), place, "key", time.Now().Add(-c.tried))
		_, waits := errors.AsType[*chat.BusyError](err)
		if got := map[string]bool{"wait": waits, "not sent": err == nil, "unknown": errors.Is(err, chat.ErrNoHistory)}; !got[c.want] {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestTheKeySealsTheTokensAndCanBeChanged(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	h.says(h.slack, ann, schedule, "Tokyo")
	files, _ := filepath.Glob(h.database + "*")
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(h.slack.Token())) {
			t.Errorf("%s holds the token", file)
		}
	}
	refused := func(setting string) {
		t.Helper()
		if _, err := h.open(h.newAdapter()); !bot.IsMismatch(err) || !strings.HasPrefix(err.Error(), setting) {
			t.Errorf("got %v, want a refusal of %s", err, setting)
		}
	}
	h.oauth.ClientID = "1.2"
	refused("SLACK_CLIENT_ID")
	h.oauth.ClientID, h.oauth.TokenKey = fakeslack.ClientID, "a new key"
	refused("WORDBOT_TOKEN_KEY")
	h.oauth.OldTokenKey = testKey
	h.start()
	h.oauth.OldTokenKey = ""
	h.start().usesToken(h.slack, ann.User)

	h.oauth.TokenKey, h.adopt = "a key in place of one that is lost", []string{fakeslack.ClientID}
	h.start().says(h.slack, ann, status, notInstalled)
	h.install(h.slack, ann.User)
	h.says(h.slack, ann, status, "Tokyo")
}

func TestAWorkspaceWithNoTokenIsErasedAfterItsUninstall(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	h.oauth.TokenKey, h.adopt = "a key in place of one that is lost", []string{fakeslack.ClientID}
	h.start().slack.Uninstall()
	_, uninstalled := h.slack.ReportUninstall()
	h.ack(uninstalled)
	h.daysOn = 15
	h.start().eventually("the erasure", func() bool { return h.logged("erased a group") })
}

func TestAWorkspaceKeepsItsDataOnItsWayFromTheSocket(t *testing.T) {
	h := newHost(t, fakeslack.Options{})
	b, err := h.open(h.adapter)
	if err != nil {
		t.Fatal(err)
	}
	h.serve(b)
	h.awaitConnection(0)
	for _, line := range []string{schedule, "/wordbot-admin post"} {
		request := chat.Request{Event: line, Group: platform.ID(fakeslack.Team), Channel: channel, User: "slack:UBOSS"}
		request.Command, request.Text = chat.SplitCommand(line)
		b.Handle(h.ctx, request, boss{})
	}
	h.eventually("the post", func() bool { return len(posts(h.slack, ann.Channel, "/daily/")) == 1 })

	// The next post falls due before the workspace has installed, and waits for that.
	h.daysOn = 2
	h.start().says(h.slack, ann, status, notInstalled)
	h.install(h.slack, bea.User)
	if got := h.answer(h.slack.Command(bea, status)).Text; !strings.Contains(got, "Tokyo") || strings.Contains(got, "paused") {
		t.Errorf("got %s", got)
	}

	// One workspace's token would count all the others as removed.
	o := h.adapter.options
	o.BotToken = h.slack.Token()
	if b, err = h.open(newAdapter(o, h.slack.Transport(), h.adapter.timing)); err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	if err := b.Run(h.ctx); !bot.IsMismatch(err) {
		t.Errorf("Socket Mode ran on a hosted bot's database: %v", err)
	}
}
