package bot

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestADailyAndEachGameInEachLanguage(t *testing.T) {
	longSimulation(t)
	for _, language := range lexicon.Languages()[1:] {
		t.Run(language.Code(), func(t *testing.T) {
			r := friday(t)
			ann, words := r.player("ann"), language.Lexicon()
			play := func(reply chat.Reply, answer []string) {
				t.Helper()
				if unknown := slices.IndexFunc(answer, func(word string) bool { return !words.Contains(word) }); unknown >= 0 || reply.Language != language.Code() {
					t.Fatalf("a reply in %q has the answer %q", reply.Language, answer)
				}
				// Words are typed as they are written, accents and all.
				ann.types("/guess "+words.Spelling(answer[0]), "✓", strings.ToUpper(answer[0]))
			}
			r.player("admin").types("/wordbot-admin set language " + language.OwnName())
			for _, name := range games.Rules().Names(round.Daily) {
				play(ann.types("/daily "+name), dailySubject(ann, name).Solutions[0])
				ann.types(guessAll(dailySubject(ann, name).Solutions[0][1:]), "10", "🔥")
			}
			for i, name := range games.Rules().Names(round.Channel) {
				starting := ann.types("/play " + name)
				r.wait(countdown)
				play(starting, answers(ann))
				r.wait(time.Hour)
				holds(t, r.posted("result", i+1).Reply)
			}
			for _, line := range regexp.MustCompile(`/ladder [^|]+`).FindAllString(textOf(ann.types("/wordbot help ladder")), -1) {
				if reply := ann.types(line); !strings.Contains(textOf(reply), ">") {
					t.Errorf("the example %q gives:\n%s", line, textOf(reply))
				}
			}
		})
	}
}

func TestALivePuzzleKeepsItsLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types(berlin)
	admin.types("/wordbot-admin post")
	r.wait(2 * time.Hour) // tomorrow's puzzles are made by now
	r.player("bob").solves()
	ann.types("/play solo ladder cold warm")
	if reply := admin.types("/wordbot-admin set language German", "bleiben auf Englisch"); reply.Language != "de" {
		t.Errorf("the reply is in %q", reply.Language)
	}
	r.restart()
	ann.types("/guess cord", "✓")
	ann.types("/daily", "bleiben auf Englisch")
	ann.solves("🔥", "bleiben auf Englisch")
	holds(t, r.posted("language", 1).Reply, "bleiben auf Englisch")
	r.waitUntil("2027-01-09 08:00")
	german, _ := lexicon.FindLanguage("de")
	if post, day := r.posted("daily", 2), ann.day(); post.Language != "de" || day.Language != "de" || !german.Lexicon().Contains(day.Hunt.Everyday[0]) {
		t.Errorf("the post is in %q, and the day in %q", post.Language, day.Language)
	}
	ann.solves("2 Tage")
	ann.types("/wordbot top Marz", "März 2026")
	ann.types("/daily 24. Dezember ladder", "24. Dezember")
	ann.types("/ladder baer tuer", "BÄR", "TÜR")
	r.player("ann").in("another").types("/ladder cold warm", "4 steps")
}

func TestTheDefaultLanguageIsForNewGroupsOnly(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("ann").types("/daily")
	r.options.Language = "Français"
	r.restart()
	for group, want := range map[string]string{"group": "en", "new": "fr"} {
		for _, line := range []string{"/nonsense", "/daily", "/wordbot stats"} {
			if got := r.player("ann").in(group).types(line).Language; got != want {
				t.Errorf("%s in %s is answered in %q", line, group, got)
			}
		}
	}
}

func TestTheWelcomeOffersTheServersLanguage(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	r.Notice(t.Context(), chat.Invited{Group: admin.group, Channel: admin.channel, Locale: "nl"})
	r.wait(0)
	if reply := admin.presses(r.posted("welcome", 1).Reply, "Nederlands"); reply.Language != "nl" {
		t.Errorf("the reply is in %q", reply.Language)
	}
}

func TestAWordIsTakenAsItWasMeant(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin set language de")
	admin.types("/play solo ladder made maus")
	admin.types("/guess masse", "✓ MAßE")
	admin.types("/wordbot-admin set language pt")
	admin.types("/wordbot define maçã", "search=ma%C3%A7%C3%A3")
}
