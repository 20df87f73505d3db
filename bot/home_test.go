package bot

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// onPage presses a command on the web page, or watches a round if the line is none.
func (p player) onPage(line string) chat.Reply {
	r := p.request(line)
	if !strings.HasPrefix(line, "/") {
		r.Source, r.Command, r.Text = chat.Watching, "", line
	}
	return p.rig.HandlePage(p.rig.Context(), r)
}

func blockIn[B chat.Block](t testing.TB, reply chat.Reply) (block B) {
	t.Helper()
	for _, b := range reply.Blocks {
		if found, ok := b.(B); ok {
			return found
		}
	}
	t.Fatalf("no %T in:\n%s", block, textOf(reply))
	return block
}

func TestHomeNamesOnlyThoseWhoMayBeNamed(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		for _, name := range []string{"abe", "ann", "banned", "bob", "cy", "dee"} {
			p := r.player(name)
			if name == "bob" {
				p.name = "kill all jews"
			}
			p.solves()
		}
		r.player("looker").types("/daily ladder")
		r.player("abe").types("/wordbot hide")
		r.player("admin").types("/wordbot-admin ban <@banned>")
		dailies := blockIn[chat.Home](t, r.player("ann").onPage("")).Dailies
		if others := spanText(dailies[0].Others); !strings.HasSuffix(others, ", @cy +2") || strings.Contains(others, "jews") || dailies[1].Others != nil {
			t.Errorf("the others are %q and %q", others, dailies[1].Others)
		}
		if dailies[0].Stage != chat.StageDone || dailies[1].Stage != chat.StageNew {
			t.Errorf("the stages are %s and %s", dailies[0].Stage, dailies[1].Stage)
		}
	})
}

func TestEachKindOfRoundHasItsFinish(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann, bob := r.player("ann"), r.player("bob")
		want := func(p player, opened chat.Reply, shown string) {
			t.Helper()
			f := blockIn[chat.Finish](t, p.onPage(opened.Play.Round))
			got := fmt.Sprint(f.Headline, " ", f.Won, " ", f.Figures)
			for _, b := range f.Buttons {
				got += " | " + b.Label
			}
			if got != shown {
				t.Errorf("the finish is %q, want %q", got, shown)
			}
		}
		ann.solves()
		bob.types("/daily ladder")
		bob.types("/wordbot hint")
		bob.solves()
		want(ann, ann.types("/daily ladder"), "Flawless! true [{Points 10} {🔥 Streak 1} {of 2 #1}] | Share | Play the hunt")
		want(bob, bob.types("/daily ladder"), "Solved! true [{Points 8} {🔥 Streak 1} {of 2 #2}] | Share | Play the hunt")
		ann.types("/daily hunt")
		want(ann, ann.types("/wordbot giveup"), "Better luck next time false [{Points 0} {🔥 Streak 1}] | Share | Solo hunt")
		ann.types("/daily yesterday ladder")
		want(ann, ann.types("/wordbot giveup"), "Better luck next time false [{Points 0}] | The day before")
		ann.types("/play solo ladder cold warm")
		want(ann, ann.types("/guess cord card ward warm"), "Flawless! true [{Points 10}] | Challenge the channel | Another")
		bob.presses(ann.types("/play challenge ladder"), "Play")
		r.wait(time.Second)
		want(bob, bob.types("/wordbot giveup"), "Better luck next time false [{Points 0}] | Another")

		ann.types("/play race cold warm")
		r.wait(countdown)
		lost, won := bob.types("/guess cord"), ann.types("/guess cord card ward warm")
		want(ann, won, "Solved! true [{of 2 #1}] | Solo ladder")
		r.wait(time.Hour)
		want(ann, won, "First place! true [{of 2 #1}] | Rematch")
		want(bob, lost, "Game over false [] | Rematch")
	})
}

func TestPlayListsEveryUnfinishedPuzzle(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		ann := newRig(t, database, "2027-01-08 12:00").player("ann")
		for _, line := range []string{
			"/play solo ladder cold warm", "/guess cord", "/play solo hunt hear/tlin/some/cdaw", "/play solo ladder head tail", "/wordbot giveup",
			"/daily yesterday hunt", "/daily yesterday ladder", "/wordbot hint",
		} {
			ann.types(line)
		}
		menu := ann.types("/play")
		if listed := strings.Count(textOf(menu), "Keep playing"); listed != 3 {
			t.Errorf("%d are listed:\n%s", listed, textOf(menu))
		}
		ann.presses(menu, "COLD → WARM", "CORD")
		ann.presses(menu, "HEAR…", "Solo hunt")
		ann.presses(menu, "Daily ladder", "This day has closed")
	})
}

func TestADayWithNoMoveTakesTheNewLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types(berlin)
	admin.types("/wordbot-admin post")
	ann.types("/daily ladder")
	english := ann.day()
	before, err := r.commands.Daily.Scope(t.Context(), ann.group, ann.user)
	r.must(err)

	admin.types("/wordbot-admin set language de")
	german := ann.day()
	if post := r.posted("daily", 1); german.Language != "de" || post.Language != "de" {
		t.Errorf("the day is in %q, and its post in %q", german.Language, post.Language)
	}
	holds(t, r.posted("daily", 1).Reply, strings.ToUpper(german.Ladder.From))
	r.posted("language", 0)

	// This request read its scope before the change.
	racing := scope.Request{Request: ann.request("/guess " + english.Ladder.Par[1]), Scope: before}
	if _, err := r.commands.Rounds.For(racing).Move(t.Context(), round.DailyRef(english.Date, "ladder"), "guess"); err == nil {
		t.Error("a move was made in the puzzle that was set aside")
	}

	// Neither a new word list nor a time out of sight gives anybody an edge.
	if ann.types("/ladder " + english.Ladder.From + " " + english.Ladder.To).Public {
		t.Error("the puzzle that was set aside is solved in public")
	}
	admin.types("/wordbot-admin deny " + english.Ladder.From)
	for _, code := range []string{"en", "de", "en"} {
		want := map[string]puzzles{"en": english, "de": german}[code]
		admin.types("/wordbot-admin set language " + code)
		if got := ann.day(); !slices.Equal(got.Ladder.Par, want.Ladder.Par) || !slices.Equal(got.Hunt.Everyday, want.Hunt.Everyday) {
			t.Errorf("%s came back with other puzzles", code)
		}
	}
}

func TestALeaguesOpenDayKeepsItsLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin league create Cup as Owls")
	admin.types("/daily")
	admin.types("/wordbot-admin set language de", "bleiben auf Englisch")
	holds(t, admin.onPage(""), "bleiben auf Englisch")
}

func TestAClubChangesOnlyItsOwnDaysLanguage(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, member := r.player("admin").at("own"), r.player("ann"), r.player("ann").inClub("own")
		admin.types("/wordbot-admin club start")
		ann.solves()
		member.types("/daily ladder")
		english := member.day().Ladder
		admin.types("/wordbot-admin set language de", "!bleiben")
		if club, group := member.day().Language, ann.day().Language; club != "de" || group == "de" {
			t.Errorf("the club's day is in %q, and the group's in %q", club, group)
		}
		ann.types("/ladder "+english.From+" "+english.To, "!"+strings.ToUpper(english.Par[2]))
		member.types("/wordbot hint")
		admin.types("/wordbot-admin set language en", "German")
	})
}

func TestErasingAndAnotherLanguageGiveNoSecondTry(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin := r.player("admin")
		admin.types("/daily ladder")
		admin.types("/wordbot giveup")
		admin.presses(admin.types("/wordbot forget"), "Erase")
		admin.types("/wordbot-admin set language de")
		admin.types("/wordbot-admin set language en")
		admin.solves()
		if figures := blockIn[chat.Finish](t, admin.onPage("/daily ladder")).Figures; figures[0].Value != "0" || len(figures) > 2 {
			t.Errorf("the second try has %v", figures)
		}
	})
}

func TestThePageGetsNoAnswerThatIsLive(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	hides := func(reply chat.Reply, words ...string) {
		t.Helper()
		sent, err := json.Marshal(reply)
		r.must(err)
		for _, word := range words {
			if strings.Contains(strings.ToLower(string(sent)), `"`+word+`"`) {
				t.Errorf("%s is in %s", word, sent)
			}
		}
	}
	const board = "hear/tlin/some/cdaw"
	opened := ann.types("/play solo hunt " + board)
	ann.types("/wordbot giveup")
	solo := ann.onPage(opened.Play.Round)
	if holds(t, solo, "Solo hunt"); len(solo.Play.Review.Words) == 0 {
		t.Fatal("a finished solo has no words")
	}
	bob.types("/play hunt secret " + board)
	r.wait(countdown)
	game := bob.types("/guess line", "✓").Play.Round
	for _, line := range []string{solo.Play.Round, game, "", "/grid " + board} {
		hides(ann.onPage(line), "line", "some")
	}

	ann, bob = ann.at("races"), bob.at("races")
	bob.types("/play race cold warm")
	r.wait(countdown)
	race := bob.types("/guess cord card ward warm").Play.Round
	r.player("cy").at("races").types("/guess cord")
	ann.types("/guess bold")
	ann.types("/wordbot giveup")
	holds(t, ann.onPage(race), "left")
	hides(ann.onPage(race), "cord", "card", "ward")
}

func TestThePagesFirstRequestOfADayIsAnsweredAsThePages(t *testing.T) {
	t.Parallel()
	r := friday(t)
	sc, err := r.commands.Daily.Scope(t.Context(), r.player("ann").group, "")
	r.must(err)
	sc.OnPage = true
	if r.must(r.commands.Daily.OpenLive(t.Context(), sc)); !sc.OnPage {
		t.Error("opening the day made it a request from the chat")
	}
}
