package pageview

import (
	"regexp"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

func TestAdviceToTypeACommandIsDroppedOrSentToTheChat(t *testing.T) {
	v := view.New(nil)
	for want, said := range map[string]chat.Text{
		"There is no such puzzle.": v.Text("daily.no_such_puzzle"),
		"Closes soon.":             view.Sentences(v.Text("daily.closes", text.Plain("at", "soon")), v.Text("daily.focus", text.Plain("game", "hunt"))),
		"A hunt takes only guesses. Its starter or an admin can end it with /play stop (Commands are typed in the chat.)": v.Text("hunt.only_guesses"),
	} {
		if got := strings.TrimSpace(text.Flatten(reword(v, said))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Where a translation's sentences were not found, its advice would stay.
func TestEachLanguageLosesTheSameAdvice(t *testing.T) {
	typed := regexp.MustCompile(`/(daily|play|guess|wordbot)`)
	for _, code := range text.Languages() {
		v := view.New(nil).In(code)
		for _, id := range []string{"reply.stale", "choice.not_yours", "share.nothing", "top.empty", "top.no_streaks", "stats.none", "solo.gone", "game.gone", "move.no_word"} {
			if got := text.Flatten(reword(v, v.Text(id))); got == "" || typed.MatchString(got) {
				t.Errorf("%s %s is %q", code, id, got)
			}
		}
	}
}
