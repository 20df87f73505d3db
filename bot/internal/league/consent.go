package league

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/text"
)

// consentLife is how long a Join button joins. After that it asks again.
const consentLife = 15 * time.Minute

// consent is what a Join button carries: a code, a digest of the settings that were shown, and when they were.
type consent struct {
	code, settings string
	shownAt        time.Time
}

func newConsent(code string, own, theirs *scope.Scope) consent {
	var shown []byte
	for _, sc := range []*scope.Scope{own, theirs} {
		shown = fmt.Appendln(shown, sc.Group, sc.Calendar.String(), sc.Language(), sc.Settings.ChosenGame)
	}
	return consent{code, fmt.Sprintf("%.4x", sha256.Sum256(shown)), own.Now}
}

func (c consent) covers(wanted consent) bool {
	return c.settings == wanted.settings && wanted.shownAt.Sub(c.shownAt).Abs() <= consentLife
}

// action has the code in its tag, so that only the team's name is stored if the button is too long.
func (c consent) action(team string) chat.Action {
	return action.League.Tagged(action.AnswerTag.Of(c.code+"/"+c.settings+"/"+strconv.FormatInt(c.shownAt.Unix(), 36)), team)
}

// cutConsent reads the text of a Join button. Of any other it returns the zero consent.
func cutConsent(text string) (_ consent, team string) {
	value, team, _ := action.AnswerTag.Cut(text)
	parts := strings.Split(value, "/")
	if len(parts) != 3 {
		return consent{}, ""
	}
	seconds, _ := strconv.ParseInt(parts[2], 36, 64) // a damaged time is a stale one
	return consent{parts[0], parts[1], time.Unix(seconds, 0)}, team
}

// askToJoin lists what joining would change, with the button that does it.
func askToJoin(v *view.View, l league, own *scope.Scope, team string, join chat.Action, again bool) chat.Reply {
	var blocks []chat.Block
	if again {
		blocks = append(blocks, v.Text("join.again"))
	}
	intro, changed := "join.changes", changes(v, own, l.Scope)
	if changed == nil {
		intro = "join.no_changes"
	}
	blocks = append(append(blocks, v.Text(intro, l.name(), text.Plain("team", team))), changed...)
	return v.Replacing(append(blocks, leagueTerms(v, l), v.Note("league.shared"), chat.Buttons{view.Primary(v.Button("join.button", join))})...)
}

// changes has a line for each of a group's settings that joining changes.
func changes(v *view.View, own, theirs *scope.Scope) (lines []chat.Block) {
	after := *theirs
	after.Calendar = daily.CalendarIn(theirs, own)
	for _, setting := range []struct {
		id   string
		show func(*scope.Scope) chat.Span
	}{
		{"join.hour", func(sc *scope.Scope) chat.Span { return chat.Plain(sc.Calendar.Clock()) }},
		{"join.zone", func(sc *scope.Scope) chat.Span { return chat.Code(sc.Calendar.Zone.String()) }},
		{"join.days", func(sc *scope.Scope) chat.Span { return adminview.Days(v, sc.Calendar.DaysOff) }},
		{"join.language", func(sc *scope.Scope) chat.Span { return chat.Plain(languageName(sc)) }},
		{"join.puzzles", func(sc *scope.Scope) chat.Span { return adminview.ChosenGames(v, sc.Settings.ChosenGame) }},
	} {
		if from, to := setting.show(own), setting.show(&after); fmt.Sprint(from) != fmt.Sprint(to) {
			lines = append(lines, v.Text(setting.id, text.Span("from", from), text.Span("to", to)))
		}
	}
	return lines
}
