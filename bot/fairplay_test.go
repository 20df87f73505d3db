package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const erase = "/wordbot forget #answer:yes"

func TestAStarBreaksNoTie(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	for ann.types("/daily ladder"); len(ann.day().Ladder.Best) == len(ann.day().Ladder.Par); ann.types("/daily ladder") {
		r.wait(24 * time.Hour)
	}
	ann.types(guessAll(ann.day().Ladder.Best), "⭐")
	// The par ladder has more rungs that nobody else used.
	bob.solves()
	for _, period := range []string{"today", "week", "month", "all"} {
		ann.types("/wordbot top "+period, "🥇 @bob", "⭐", "!steps under par")
	}
}

// finishOverPar plays a legal ladder that is longer than the par one.
func finishOverPar(p player, par []string) {
	p.rig.Helper()
	sc, err := p.rig.commands.Daily.Scope(p.rig.Context(), p.group, "")
	p.rig.must(err)
	for i := 1; i < len(par); i++ {
		for at := range par[i] {
			for letter := 'a'; letter <= 'z' && par[i][at] != par[i-1][at]; letter++ {
				if word := par[i][:at] + string(letter) + par[i][at+1:]; sc.BaseWords().Contains(word) && !strings.Contains(strings.Join(par, " "), word) {
					p.types("/guess "+strings.Join(par[:i], " ")+" "+word+" "+strings.Join(par[i:], " "), "over par")
					return
				}
			}
		}
	}
	p.rig.Fatalf("no detour from %v", par)
}

func TestAResultThatWasEarnedStands(t *testing.T) {
	t.Parallel()
	stop := func(name string) func(*rig) {
		return func(r *rig) {
			stopper := r.player(name)
			stopper.admin = name != "bob"
			stopper.types("/play stop", "You stopped")
		}
	}
	for title, c := range map[string]struct {
		game    string
		overPar bool
		end     func(*rig)
		want    string
	}{
		"the loser stops a race":  {"race", true, stop("bob"), "1 win"},
		"the loser stops a hunt":  {"hunt", false, stop("bob"), "1 win"},
		"the loser stops a night": {"night", false, stop("bob"), "1 win"},
		"an admin stops it":       {"race", true, stop("admin"), "1 win"},
		"the channel is lost": {"race", false, func(r *rig) {
			sc, err := r.commands.Daily.Scope(r.Context(), r.player("ann").group, "")
			r.must(err)
			r.must(r.commands.Rounds.End(r.Context(), sc, r.player("ann").game().ID, store.Abandoned))
		}, "1 win"},
		"the loser takes back their words": {"race", false, func(r *rig) { r.player("bob").types("/wordbot undo all") }, "1 win"},
		"the loser is erased":              {"race", false, func(r *rig) { r.player("bob").types(erase) }, "1 win"},
		"the leader stops at par":          {"race", false, stop("ann"), "1 win"},
		"the leader stops over par":        {"race", true, stop("ann"), "0 wins"},
		"the leader stops a hunt":          {"hunt", false, stop("ann"), "0 wins"},
		"the leader stops once all are done": {"race", true, func(r *rig) {
			r.player("bob").types("/wordbot giveup")
			stop("ann")(r)
		}, "1 win"},
	} {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			r := friday(t)
			ann, bob := r.player("ann"), r.player("bob")
			bob.types("/play " + c.game)
			r.wait(countdown)
			words := answers(ann)
			bob.types("/guess "+words[0], "✓")
			if c.overPar {
				finishOverPar(ann, append(gameSubject(ann).Ends[:1:1], words...))
			} else {
				ann.types(guessAll(words[:min(len(words), 10)]))
			}
			c.end(r)
			r.wait(10 * time.Minute)
			ann.types("/wordbot stats", c.want)
			if c.want == "0 wins" {
				holds(t, r.posted("result", 1).Reply, "while ahead")
			}
		})
	}
}

func TestForgettingGivesNoSecondTryAtAChallenge(t *testing.T) {
	t.Parallel()
	for _, help := range []string{"/wordbot giveup", "/wordbot hint", "/ladder lead gold", ""} {
		r := friday(t)
		ann, bob := r.player("ann"), r.player("bob")
		bob.types("/play challenge ladder lead gold")
		open := func() { ann.presses(ann.types("/play"), "challenge 1") }
		open()
		if help == "/ladder lead gold" {
			ann.presses(ann.types(help), "anyway")
		} else if help != "" {
			ann.types(help)
		}
		ann.types(erase)
		ann.types(erase)
		r.wait(23 * time.Hour)
		r.must(r.store.Prune(t.Context(), r.now()))
		open()
		ann.types("/guess load goad")
		r.wait(time.Minute)
		if ranked := strings.Contains(textOf(r.posted("challenge", 1).Reply), "@ann"); ranked != (help == "") {
			t.Errorf("after %q, ranked is %v", help, ranked)
		}
	}
}

func TestEveryGameGivesNoSecondTryAfterForgetting(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		bob.types("/play " + name)
		r.wait(countdown)
		words := answers(ann)
		ann.types("/guess "+words[0], "✓")
		ann.types(erase)
		ann.types("/guess "+words[1], "can't play it again", "!✓")
		bob.types(erase)
		bob.types("/guess "+words[1], "!can't play it again")
		r.player("admin").types("/play stop")
		bob.types("/play " + name)
		r.wait(countdown)
		ann.types("/guess "+answers(ann)[0], "✓")
	})
}

func TestForgettingEndsNoWait(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play hunt")
	r.wait(countdown)
	ann.types("/guess zzza zzzb zzzc zzzd zzze")
	ann.types(erase)
	ann.types("/guess "+answers(ann)[0], "!✓")
}

func TestForgettingInTheGraceGivesNoSecondTry(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/daily ladder")
	day := ann.day()
	r.waitUntil("2027-01-09 00:01")
	ann.types("/wordbot giveup")
	ann.types(erase)
	ann.types("/guess "+round.DailyRef(day.Date, "ladder").Tag().String()+" "+day.Ladder.Par[1], "closed", "!✓")
}

func TestAStoppedGameNamesWhyItCountsNoWin(t *testing.T) {
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play race cold warm")
	r.wait(countdown)
	ann.types("/guess cord")
	r.player("bob").types("/guess cord card ward warm")
	ann.types("/play stop")
	holds(t, r.posted("result", 1).Reply, "one's own", "!so no win")
}
