package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// keepsOut fails if any part of a reply, shown or not, holds the id or the name of the player zelda.
func keepsOut(t *testing.T, reply chat.Reply) {
	t.Helper()
	if whole := fmt.Sprint(reply, reply.Play); strings.Contains(strings.ToLower(whole), "zelda") {
		t.Errorf("a hidden player is named in %s", whole)
	}
}

func TestAHiddenPlayerIsSomeoneEverywhere(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-31 12:00")
		admin, zelda, bob := r.player("admin"), r.player("zelda"), r.player("bob")
		zelda.name = "Zelda"
		admin.types("/wordbot-admin schedule 09:00 UTC")
		zelda.solves()
		zelda.presses(zelda.types("/wordbot stats"), "Hide my name", "(private)", "You are hidden")
		for _, name := range []string{"race", "relay", "hunt"} {
			zelda.types("/play " + name)
			r.wait(10 * time.Second)
			word := answers(zelda)[0]
			zelda.types("/guess " + word)
			keepsOut(t, bob.types("/guess "+word))
			r.wait(10 * time.Second)
			watch := bob.request("")
			watch.Source, watch.Text = chat.Watching, round.GameRef(*bob.game()).Tag().String()
			keepsOut(t, r.HandlePage(t.Context(), watch))
			zelda.types("/play stop")
			keepsOut(t, r.HandlePage(t.Context(), watch))
		}
		for _, period := range []string{"today", "week", "month", "year", "all", "streak"} {
			keepsOut(t, bob.types("/wordbot top "+period, "🥇 someone"))
		}
		keepsOut(t, bob.sends(chat.Visited, "", "🥇 someone"))
		zelda.types("/wordbot top", "(private)", "🥇 someone (you)")
		zelda.types("/wordbot stats", "10 points", "Show my name")
		bob.types("/wordbot stats <@zelda>", "no results to show")
		bob.types("/wordbot stats <@stranger>", "no results to show")
		bob.types("/wordbot stats Zelda", "nobody whom")

		r.wait(24 * time.Hour)
		r.wait(2 * time.Hour)
		holds(t, r.posted("season", 1).Reply, "someone")
		keepsOut(t, bob.types("/wordbot top champions", "🏆 someone"))
		for _, post := range r.platform.posts("") {
			keepsOut(t, post.Reply)
		}
		zelda.types("/wordbot show", "shown again")
		bob.types("/wordbot top champions", "🏆 Zelda")
	})
}

func TestHidingCoversLaterClubsAndEndsWithForget(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, zelda := r.player("admin"), r.player("zelda")
	admin.at("first").types("/wordbot-admin club start")
	zelda.at("first").types("/wordbot hide")
	admin.at("later").types("/wordbot-admin club start")
	for _, p := range []player{zelda, zelda.inClub("first"), zelda.inClub("later")} {
		p.solves()
		keepsOut(t, admin.at(p.channel.Native()).types("/wordbot top", "🥇 someone"))
	}
	zelda.at("later").types("/wordbot top", "(private)")
	zelda.in("other").solves()
	admin.in("other").types("/wordbot top", "@zelda")
	zelda.direct().types("/wordbot hide", "Type this in the server")

	zelda.types("/wordbot forget #answer:yes")
	r.wait(24 * time.Hour)
	zelda.solves()
	admin.types("/wordbot top", "@zelda")
}

func TestAHiddenPlayerAnswersForWhatTheyPost(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, zelda := r.player("admin"), r.player("zelda")
	zelda.types("/wordbot hide")
	zelda.solves()
	zelda.types("/wordbot share", "(public)", "@zelda")
	zelda.types("/play relay cold warm")
	holds(t, r.platform.posts("")[0].Reply, "@zelda")
	admin.types("/wordbot-admin ban <@zelda>", "@zelda")
	admin.types("/wordbot-admin settings", "@zelda")
	zelda.types("/wordbot show")
	admin.types("/wordbot top", "!zelda", "!someone")
}
