package slack

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

// germanBot is a rig's bot whose groups are all German.
type germanBot struct{ *rig }

func (germanBot) Languages() []string                           { return []string{"en", "de"} }
func (germanBot) LanguageOf(context.Context, chat.Place) string { return "de" }

func (germanBot) CommandsIn(string) []chat.Command {
	return []chat.Command{{Name: "guess", Form: chat.Form{Title: "Dein Zug", Label: "Wörter"}}}
}

func connectGerman(t *testing.T, replies map[string]chat.Reply) *rig {
	t.Helper()
	for line, reply := range replies {
		reply.Language = "de"
		replies[line] = reply
	}
	r := prepare(t, setup{}, byLine(replies))
	r.runAs(germanBot{r})
	r.awaitConnection(0)
	return r
}

func TestModalsAreInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := connectGerman(t, game())
	menu := r.ask("/menu")
	if got := r.press(menu, "Play"); !strings.Contains(got.Text, "[Wörter]") {
		t.Errorf("the position is %+v", got)
	}
	form := r.press(menu, "Guess")
	if form.Notification != "Dein Zug" || form.Text != "[Wörter]" {
		t.Errorf("the form is %+v", form)
	}
	r.slack.SetAccess(ann.Channel, fakeslack.Outside)
	r.slack.Inject("response_url", "expired_url")
	if got := r.submit(form, "aloud"); !strings.Contains(got.Text, "Lade ihn mit /invite") || !strings.Contains(got.Text, "[Wörter]") {
		t.Errorf("a refused post gave %+v", got)
	}
}

func TestFailedFormIsExplainedInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := connectGerman(t, game())
	menu := r.ask("/menu")
	r.slack.Inject("views.open", "expired_trigger_id")
	if got := r.press(menu, "Guess"); !strings.HasSuffix(got.Text, "tippe /guess und deine Antwort.") {
		t.Errorf("got %+v", got)
	}
}

func TestTimesAndNamesFollowTheReplysLanguage(t *testing.T) {
	t.Parallel()
	at := time.Date(2027, 3, 7, 9, 5, 0, 0, time.UTC)
	spans := chat.Text{chat.Moment{At: at}, chat.Moment{At: at, Relative: true}, chat.Mention("slack:U01234"), chat.Channel("slack:C2")}
	d := prepare(t, setup{}, nil).adapter.prepare(t.Context(), chat.Reply{Language: "de"}, at)
	want := []run{
		{text: "7. März, 09:05 UTC", at: at, format: "{date_short_pretty} um {time}"},
		{text: "um "}, {text: "09:05:00 UTC", at: at, format: "{time_secs}"},
		{text: "Spieler 1234", style: style{Bold: true}},
		{text: "einem anderen Channel", channel: "C2"},
	}
	if got := d.prose(spans); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestInvitationHasTheInvitersLocaleIfSlackSays(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, hello)
	r.slack.SetUser(ann.User, fakeslack.User{Locale: "pt-BR"})
	r.ack(r.slack.Invite(ann))
	r.slack.Inject("users.info", "missing_scope")
	r.ack(r.slack.Invite(ann))
	r.ack(r.slack.Invite(fakeslack.Actor{Channel: "C2"}))
	var locales []string
	for _, invited := range noticed[chat.Invited](r) {
		locales = append(locales, invited.Locale)
	}
	if !slices.Equal(locales, []string{"pt-BR", "", ""}) {
		t.Errorf("got %q", locales)
	}
}
