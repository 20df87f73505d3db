package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAThemesWordsCountAsTheirAuthorWroteThem(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	written := []string{"Anne-Marie", "O'Brien", "José", "Zoë", "St.John", "Ke$ha", "Yahoo!Mail"}
	ann.types("/play challenge theme Team: " + strings.Join(written, " "))
	post := r.posted("challenge", 1).Reply
	bob.presses(post, "Play")
	for _, word := range written {
		bob.types("/guess "+word, "✓", "!✗")
	}
	cat := r.player("cat")
	cat.presses(post, "Play")
	cat.types("/guess O’Brien, “anne–marie”! jose.zoe", "✓ OBRIEN, ANNEMARIE, JOSE, ZOE")

	ann.types("/play solo hunt hear/tlin/some/cdaw")
	ann.types("/guess he-ar", "only letters")
}

func TestABoardWithNoOtherWordsAsksForNone(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play solo theme Tiny: xyz qrs klm fgh")
	ann.types("/wordbot hint", "marked tiles make", "!Find 3")
	r.restart()
	ann.types("/wordbot hint", "their order")
	ann.types("/guess xyz qrs klm fgh", "with 2 hints")
}

func TestAThemeShowsNoPointsInAnyMode(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types(petsTheme)
	post := r.posted("challenge", 1).Reply
	bob.presses(post, "Rules", "cover the board", "!weekly")
	challenge := bob.presses(post, "Play")
	bob.types("/guess hamster")
	bob.types("/wordbot giveup")
	solo := bob.types("/play solo theme")
	bob.types("/wordbot giveup")
	for _, opened := range []chat.Reply{challenge, solo} {
		figures := blockIn[chat.Finish](t, bob.onPage(opened.Play.Round)).Figures
		if slices.ContainsFunc(figures, func(f chat.Figure) bool { return strings.EqualFold(f.Label, "points") }) {
			t.Errorf("the page shows %v", figures)
		}
	}
	r.wait(time.Minute)
	holds(t, r.posted("challenge", 1).Reply, "🥇 @bob", "1 of 5 words", "!point")
	r.wait(25 * time.Hour)
	holds(t, r.posted("challenge", 2).Reply, "🥇 @bob", "1 of 5 words", "!point")
}

func TestHelpOnHintsTellsOfAThemes(t *testing.T) {
	t.Parallel()
	friday(t).player("ann").types("/wordbot help hint", "In a theme", "marks a word's tiles")
}
