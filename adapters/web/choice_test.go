package web

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

// inChannel returns Ann, an admin, in a numbered channel of a platform, with the channel's id and a way to make it private.
func (r *rig) inChannel(platform string, number int) (p player, id string, makePrivate func(withAnn bool)) {
	if platform == "slack" {
		a := fakeslack.Actor{Channel: fmt.Sprintf("CLUB%07d", number), User: slackAnn.User}
		r.slack.SetUser(a.User, fakeslack.User{Name: "Ann", Admin: true})
		return player{rig: r, say: func(line string) string {
				reply := r.slackAnswer(r.slack.Command(a, line))
				return reply.Text + " " + strings.Join(reply.Links, " ")
			}, posts: func() string { return fmt.Sprint(r.slack.Messages(a.Channel)) }}, a.Channel, func(withAnn bool) {
				r.slack.MakePrivate(a.Channel, "UBOB", "UCAT", map[bool]string{true: a.User, false: "UDAN"}[withAnn])
			}
	}
	a := fakediscord.Actor{User: 1, Channel: number, Nick: "Ann", Admin: true}
	return player{rig: r, say: func(line string) string {
			ctx, cancel := context.WithTimeout(r.Context(), patience)
			defer cancel()
			exchange := r.discord.Command(a, line)
			reply, err := exchange.Wait(ctx)
			if err == nil && reply.Deferred && strings.Contains(reply.Text, "The answer follows") {
				reply, err = exchange.Wait(ctx)
			}
			r.check(err)
			return reply.Text
		}, posts: func() string { return fmt.Sprint(r.discord.Messages(a)) }}, r.discord.ChannelID(a), func(withAnn bool) {
			r.discord.MakePrivate(a, fakediscord.Actor{User: map[bool]int{true: a.User, false: 2}[withAnn]})
		}
}

func TestAPrivateClubOnEachPlatform(t *testing.T) {
	t.Parallel()
	for _, platform := range []string{"discord", "slack"} {
		t.Run(platform, func(t *testing.T) {
			r := start(t, setup{})
			var ids []string
			for number := 1; number <= 50; number++ {
				there, id, _ := r.inChannel(platform, number)
				there.say("/wordbot-admin club start pt")
				there.say("/wordbot-admin schedule 09:00 America/Argentina/Buenos_Aires")
				ids = append(ids, id)
				r.skip(time.Second) // a user may send three commands a second
			}
			main, _, _ := r.inChannel(platform, 0)
			r.wantIn(main.say("/wordbot-admin club"), ids...)

			club, id, makePrivate := r.inChannel(platform, 7)
			page := r.visit(boardLink.FindString(club.say("/daily")))
			makePrivate(true)
			r.skip(time.Minute)
			if list := main.say("/wordbot-admin club"); strings.Contains(list, id) {
				t.Errorf("a private club is in %s", list)
			}
			r.wantIn(page.look().body, "Jogando em: #")
			makePrivate(false)
			r.skip(time.Minute)
			if got := page.look(); got.status != http.StatusUnauthorized {
				t.Errorf("outside the channel, the link gives %d %s", got.status, got.body)
			}
		})
	}
}

func TestChoosingAClubOnThePage(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	main, _, _ := r.inChannel("slack", 0)
	club, _, makePrivate := r.inChannel("slack", 1)
	club.say("/wordbot-admin club start de")
	club.say("/daily ladder")
	club.say("/wordbot giveup")
	b := main.open(main.link("/daily"))
	b.tap("summary", "Playing in: Main group")
	b.shoot("choose-club", false)
	b.tap("details button", "#club0000001 · Deutsch")
	r.until("the club's page", func() bool { return b.shows("Du spielst in: #club0000001") })
	b.shoot("chosen-club", false)
	r.wantIn(r.visit("#"+eval[string](b, "JSON.parse(localStorage['link:' + sessionStorage.player]).secret")).press("/wordbot share").body, "Kanal")
	r.wantIn(club.posts(), "Ann")

	makePrivate(false)
	r.skip(5 * time.Minute)
	r.until("the group's page", func() bool { return b.shows("Play the ladder") })
}

// shows reports whether the page holds a phrase. It is false while the page is loading.
func (b tab) shows(phrase string) bool {
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
	return err == nil && strings.Contains(text, phrase)
}

func TestChoosingAClubOnSlacksHome(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	club, _, _ := r.inChannel("slack", 1)
	club.say("/wordbot-admin club start")
	club.say("/daily ladder")
	club.say("/wordbot hint")
	club.say("/wordbot giveup")
	home := r.slackAnswer(r.slack.Visit(slackAnn.User, "home"))
	r.slack.Press(fakeslack.Actor{User: slackAnn.User}, home, "#club0000001 · English")
	r.until("the club's Home", func() bool { return strings.Contains(fmt.Sprint(r.slack.Home(slackAnn.User)), "✓ #club0000001") })
}
