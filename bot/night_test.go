package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// playRound has each player make the first moves of the channel's game once it shows, the first of them more, and lets it end.
func playRound(r *rig, players ...player) {
	r.wait(players[0].game().StartsAt.Sub(r.now()))
	id, words := players[0].game().ID, answers(players[0])
	for i, p := range players {
		if p.game().Kind == "hunt" {
			p.types("/guess "+words[i*len(words)/2], "✓")
		} else {
			p.types(guessAll(words), "✓")
		}
	}
	for players[0].game().ID == id && players[0].game().Ending == store.Running {
		r.wait(10 * time.Second)
	}
}

func TestAGameNightRunsThroughRestartsAndFaults(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
	ann.types("/play night easy", "4 rounds")
	var played []string
	for i, players := range [][]player{{ann, bob}, {bob, ann}, {ann}, {cat, ann}} {
		played = append(played, ann.game().Kind+" "+ann.game().Options)
		bob.types("/play race", "is being played here")
		r.restart()
		playRound(r, players...)
		if i < 3 {
			holds(t, r.posted("table", i+1).Reply, fmt.Sprintf("after round %d of 4", i+1))
		}
	}
	if want := []string{"race easy", "hunt easy", "relay easy 300s", "hunt easy secret"}; !slices.Equal(played, want) {
		t.Errorf("the rounds were %q", played)
	}
	r.wait(time.Hour)
	podium := r.posted("podium", 1).Reply
	holds(t, podium, "@ann wins the night", "🥇 @ann | 16 points", "🥈 @bob | 8 points", "🥉 @cat | 5 points")
	if !slices.ContainsFunc(podium.Blocks, func(b chat.Block) bool { c, ok := b.(chat.Chart); return ok && c.Podium && c.Bars[0].User == ann.user }) {
		t.Error("the night ends with no podium")
	}
	holds(t, r.posted("result", 4).Reply, "!Rematch")
	bob.presses(podium, "Another night", "starting")
}

func TestAGameNightSurvivesAFaultAtEachPost(t *testing.T) {
	longSimulation(t)
	for good := range 8 {
		r := friday(t)
		ann := r.player("ann")
		r.platform.faults = append(slices.Repeat([]fault{{arrives: true}}, good), fault{errUnclear, good%2 == 0})
		ann.types("/play night 2")
		for ann.game().Night.Round < 2 || ann.game().Ending == store.Running {
			r.wait(5 * time.Second)
			if g := ann.game(); g.Ending == store.Running && !r.now().Before(g.StartsAt) {
				ann.types("/guess " + answers(ann)[0])
				r.restart()
				r.wait(2 * time.Minute)
			}
		}
		r.wait(time.Minute)
		for key, count := range map[string]int{"start": 2, "result": 2, "table": 1, "podium": 1} {
			r.posted(key, count)
		}
	}
}

func TestAGameNightEndsEarly(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play night")
	r.wait(countdown)
	r.wait(6 * time.Minute)
	holds(t, r.posted("podium", 1).Reply, "Nobody played")

	ann.types("/play night 6 rounds")
	playRound(r, bob)
	bob.types("/play stop", "Only @ann")
	ann.types("/play stop", "stopped the game night")
	holds(t, r.posted("podium", 2).Reply, "🥇 @bob | 5 points", "/play night 6")
	r.posted("result", 2)

	// The first round's result is late, so the night is between two rounds.
	ann.types("/play night")
	r.wait(countdown)
	bob.types(guessAll(answers(bob)))
	r.wait(settle)
	r.platform.faults = []fault{{err: errUnclear}}
	r.wait(time.Minute)
	bob.types("/play hunt", "about to start")
	ann.types("/play stop", "stopped the game night")
	r.wait(time.Minute)
	r.posted("podium", 3)
	bob.types("/play hunt", "starting")
}

func TestThePageFollowsANightAndLeadsBackToASolo(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	watch := func(tag string) chat.Reply {
		request := ann.request("")
		request.Source, request.Text = chat.Watching, tag
		return r.HandlePage(t.Context(), request)
	}
	ann.types("/play solo hunt")
	ann.presses(ann.types("/play"), "Keep playing", "Solo hunt")
	ann.sends(chat.Pressed, blockIn[chat.Home](t, watch("")).Lists[0].Cards[0].Open.Action.String(), "Solo hunt")
	ann.presses(watch(""), "Game night", "starting")
	first := round.GameRef(*ann.game()).Tag().String()
	playRound(r, ann)
	after := chat.Reply{Blocks: watch(first).Play.Standings}
	holds(t, after, "after round 1 of 4", "@ann | 5 points")
	ann.presses(chat.Private(blockIn[chat.Finish](t, watch(first)).Buttons), "Join the hunt", "Word hunt")
	ann.types("/play stop")
	holds(t, chat.Reply{Blocks: watch(round.GameRef(*ann.game()).Tag().String()).Play.Standings}, "@ann wins the night")
}
