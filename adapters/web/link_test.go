package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

func (v visit) wantRefused(why string) {
	v.Helper()
	for _, route := range []string{"start", "watch", "press"} {
		got := v.ask(route, question{ID: "1", Command: "/daily hunt"})
		if got.status != http.StatusUnauthorized || !strings.Contains(got.body, "For a new one") {
			v.Errorf("with %s, %s gave %d %s", why, route, got.status, got.body)
		}
	}
}

func TestLinkNamesOnePlayerInOneGroup(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
	own := r.visit(ann.link("/play solo ladder cold warm"))
	if visitor, err := r.bot.ReadLink(t.Context(), own.secret); err != nil || visitor.User != ann.user || visitor.Group != ann.group {
		t.Errorf("the link names %+v: %v", visitor, err)
	}
	solo := question{Round: own.look().Play.Round}
	for _, other := range []visit{r.visit(bo.link("/daily")), r.visit(r.onSlack().link("/daily ladder"))} {
		if got := other.ask("watch", solo); got.Play != nil {
			t.Errorf("another player sees Ann's solo: %s", got.body)
		}
	}
}

func TestBadAndExpiredLinksSayHowToGetAnother(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	good := r.visit(r.onDiscord(1, "Ann").link("/daily hunt"))
	visit{r, ""}.wantRefused("no link")
	visit{r, good.secret[:len(good.secret)-4]}.wantRefused("a link cut short")
	visit{r, r.bot.Seal([]byte("a\nb\nc\nd\n"))}.wantRefused("a picture's address")
	r.skip(23 * time.Hour)
	if got := good.ask("start", question{}); got.status != http.StatusOK {
		t.Errorf("after 23 hours: %d", got.status)
	}
	r.skip(time.Hour)
	good.wantRefused("a link of yesterday")
}

func TestLinksKeyComesFromTheDatabase(t *testing.T) {
	t.Parallel()
	r, other := start(t, setup{ownSecret: true}), start(t, setup{ownSecret: true})
	link := r.onDiscord(1, "Ann").link("/daily hunt")
	other.onDiscord(1, "Ann").link("/daily hunt")
	other.visit(link).wantRefused("another database's link")
	r.restart()
	if got := r.visit(link).look(); got.Play == nil {
		t.Errorf("another process on the database answers %s", got.body)
	}
}

func TestForgetEndsLinks(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	ann := r.onDiscord(1, "Ann")
	old, bos := r.visit(ann.link("/daily hunt")), r.visit(r.onDiscord(2, "Bo").link("/daily hunt"))
	r.bot.Handle(t.Context(), chat.Request{Group: ann.group, User: ann.user, Source: chat.Pressed, Command: "forget", Text: "#answer:yes"}, nil)
	old.wantRefused("a forgotten player's link")
	fresh := r.visit(ann.link("/daily hunt"))
	old.wantRefused("a forgotten player's link, once they have a new one")
	if fresh.look().Play == nil || bos.look().Play == nil {
		t.Error("a link that should stand has ended")
	}
}

func TestLinksStayOutOfChannelsAndLogs(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	for _, p := range []player{r.onDiscord(1, "Ann"), r.onSlack()} {
		page := r.visit(p.beginGame("/play hunt " + shapedBoard))
		if got := page.guess("line"); got.verdict() != chat.VerdictAccepted || strings.Contains(got.body, "/#") {
			t.Errorf("the page got %s", got.body)
		}
		p.say("/wordbot top")
		if posts := p.posts(); !strings.Contains(posts, "Word hunt") || strings.Contains(posts, "Open the board") {
			t.Errorf("the channel shows %s", posts)
		}
		if log := r.logged(); !strings.Contains(log, "command=watch") || strings.Contains(log, page.secret[:20]) {
			t.Errorf("the log is %s", log)
		}
	}
}

func TestPageIsNoAdminAndErasesNothing(t *testing.T) {
	t.Parallel()
	r := start(t, setup{Options: bot.Options{Admins: []string{fakediscord.Actor{User: 1}.UserID()}}})
	ann := r.onDiscord(1, "Ann")
	page := r.visit(ann.link("/daily hunt"))
	for _, command := range []string{"/wordbot-admin status", "/reset", "/wordbot forget #answer:yes", "/forget #answer:yes", "/wordbot remind 08:00"} {
		r.wantIn(page.press(command).body, "only in the chat")
	}
	r.onDiscord(2, "Bo").say("/play relay cat dog")
	if got := page.press("/play stop"); strings.Contains(got.body, "You stopped") {
		t.Error("the page stopped another player's game")
	}
	r.wantIn(ann.say("/play stop"), "You stopped")
}

func TestPagePostsOnlyWhatChatWould(t *testing.T) {
	t.Parallel()
	ann := start(t, setup{}).onDiscord(1, "Ann")
	page := ann.visit(ann.link("/daily ladder"))
	for _, command := range []string{"/wordbot hint", "/wordbot stats", "/wordbot top", "/play solo hunt", "/daily ladder"} {
		page.press(command)
	}
	page.guess(strings.Join(ann.answers(ann.group).Ladder.Path[1:], " "))
	if posts := ann.posts(); posts != "" {
		t.Errorf("the channel shows %s", posts)
	}
	ann.wantIn(page.press("/wordbot share").body, "Posted to the channel")
	ann.wantIn(page.press("/wordbot share").body, "already")
	if posts := ann.posts(); strings.Count(posts, "Daily ladder") != 1 {
		t.Errorf("the channel shows %s", posts)
	}

	ann.discord.DeleteChannel(fakediscord.Actor{})
	page.press("/daily hunt")
	page.press("/guess " + ann.answers(ann.group).Hunt.Words[0])
	ann.wantIn(page.press("/wordbot share").body, "could not be posted")
}
