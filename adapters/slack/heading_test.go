package slack

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

// themeBot is a rig's bot with a form that has a heading.
type themeBot struct{ *rig }

func (themeBot) CommandsIn(string) []chat.Command {
	return []chat.Command{{Name: "play", Form: chat.Form{Title: "Your theme", Heading: "Title", Label: "Words"}}}
}

// themes asks for a theme, and refuses one that holds "bad".
func themes(_ context.Context, q chat.Request, _ chat.Rights) chat.Reply {
	entry := strings.TrimSpace(strings.TrimPrefix(q.Text, "theme"))
	write := chat.Buttons{{Label: "Write", Action: chat.Action{Command: "play", Text: "theme"}, Form: true, Multiline: true, Filled: entry}}
	switch {
	case q.Source == chat.Opening:
		return chat.Reply{}
	case q.Command == "menu":
		return chat.Reply{Dialog: true, Blocks: []chat.Block{chat.Buttons{
			{Label: "Make", Action: chat.Action{Command: "play"}}, {Label: "Window", Action: chat.Action{Command: "menu"}},
		}}}
	case entry == "":
		return chat.Reply{OpensForm: true, Blocks: []chat.Block{sentence("Write one"), write}}
	case strings.Contains(entry, "bad"):
		return chat.Private(sentence("Mend it"), write)
	case strings.Contains(entry, "busy"):
		return chat.Private(sentence("Busy"))
	}
	return chat.Private(sentence("Laid"), board(0))
}

func connectThemes(t *testing.T, s setup, bot script) *rig {
	t.Parallel()
	r := prepare(t, s, bot)
	r.runAs(themeBot{r})
	r.awaitConnection(0)
	return r
}

func (r *rig) wantEntry(form fakeslack.Answer, heading, text string) {
	r.Helper()
	if len(form.Fields) != 2 {
		r.Fatalf("got %+v", form)
	}
	if in := form.Fields[0]; in.Label != "Title" || in.Multiline || in.MaxLength != max(60, len(heading)) || in.Value != heading {
		r.Errorf("the heading is %+v, want %q", in, heading)
	}
	if in := form.Fields[1]; in.Label != "Words" || !in.Multiline || in.Value != text {
		r.Errorf("the text is %+v, want %q", in, text)
	}
}

func TestHeadedFormOpensAtOnce(t *testing.T) {
	r := connectThemes(t, setup{}, themes)
	menu := r.ask("/menu")
	window := r.press(menu, "Window")
	swapped := r.press(window, "Make")
	if swapped.Modal != window.Modal {
		t.Errorf("a press in a window gave %+v", swapped)
	}
	for _, form := range []fakeslack.Answer{r.ask("/play"), r.press(menu, "Make"), swapped} {
		r.wantEntry(form, "", "")
		if form.Notification != "Your theme" || form.Text != "[Title]\n[Words]" {
			t.Errorf("the form is %+v", form)
		}
		got := r.answer(r.slack.Submit(ann, form.Message, "Part 2: Pets", "cat\ndog"))
		if q := r.lastRequest(); q.Source != chat.Pressed || q.Command != "play" || q.Text != "theme Part 2: Pets: cat\ndog" || q.Channel != channel {
			t.Errorf("the submit came as %+v", q)
		}
		if got.Modal != form.Modal || !strings.HasPrefix(got.Text, "Laid") || len(got.Fields) > 0 {
			t.Errorf("the submit got %+v", got)
		}
	}
}

func TestHeadedFormLeavesItsButtonIfRefused(t *testing.T) {
	r := connectThemes(t, setup{}, themes)
	r.slack.Inject("views.open", "expired_trigger_id")
	got := r.ask("/play")
	if got.Text != "Write one" || got.To != ann.User {
		t.Fatalf("got %+v", got)
	}
	r.wantEntry(r.press(got, "Write"), "", "")
}

func TestHeadedFormLeavesItsButtonIfLate(t *testing.T) {
	acked := make(chan struct{})
	r := connectThemes(t, hasty, func(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
		<-acked
		return themes(ctx, q, rights)
	})
	asked := r.slack.Command(ann, "/play")
	r.ack(asked)
	close(acked)
	if got := r.answer(asked); got.Text != "Write one" || len(got.Controls) != 1 || r.slack.Calls("views.open") > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestHeadedFormKeepsTheEntry(t *testing.T) {
	r := connectThemes(t, setup{}, themes)
	long := strings.Repeat("long", 20)
	refusal := r.ask("/play theme " + long + ": bad")
	if refusal.Echoed || refusal.To != ann.User {
		t.Errorf("the channel saw %+v", refusal)
	}
	form := r.press(refusal, "Write")
	if q := r.lastRequest(); q.Source != chat.Opening || q.Text != "theme" {
		t.Errorf("the press came as %+v", q)
	}
	r.wantEntry(form, long, "bad")
	const heading = "<@U1> *x*: &amp; <!channel>"
	for text, remark := range map[string]string{"bad\n" + strings.Repeat("word ", 500) + "last": "Mend it", "busy bee": "Busy"} {
		form = r.answer(r.slack.Submit(ann, form.Message, heading, text))
		r.wantEntry(form, heading, text)
		if !strings.Contains(form.Text, remark) || form.Notification != "Your theme" {
			t.Errorf("want %q in %+v", remark, form)
		}
	}
}

func TestOwnThemeOverHTTP(t *testing.T) {
	h := newHost(t, fakeslack.Options{}).start()
	h.install(h.slack, ann.User)
	h.ask("/wordbot-admin set language de")
	form := h.ask("/play challenge theme")
	if len(form.Fields) != 2 || form.Fields[0].Label != "Titel" {
		t.Fatalf("got %+v", form)
	}
	const title, words = "<@U1> *x* @everyone <!channel> https://example.com", "hamster\npapagei, katze\nkaninchen"
	h.start() // the form needs nothing of the process that opened it
	form = h.answer(h.slack.Submit(ann, form.Message, title, words+" rentner"))
	if len(form.Fields) != 2 || form.Fields[0].Value != title || form.Fields[1].Value != words+" rentner" {
		t.Fatalf("a palindrome got %+v", form)
	}
	laid := h.answer(h.slack.Submit(ann, form.Message, title, words))
	if laid.Modal != form.Modal || len(laid.Fields) > 0 || !strings.Contains(laid.Text, "PAPAGEI") {
		t.Fatalf("the author got %+v", laid)
	}
	titled := func(m fakeslack.Message) bool { return m.To == "" && strings.Contains(m.Text, title) }
	h.eventually("the challenge's post", func() bool { return slices.ContainsFunc(h.slack.Messages(ann.Channel), titled) })
	for _, m := range h.slack.Messages(ann.Channel) {
		if shown := strings.ToLower(fmt.Sprint(m)); m.To == "" && (strings.Contains(shown, "papagei") || len(m.Links) > 0) {
			t.Errorf("the channel has %+v", m)
		}
	}
	if got := h.press(laid, laid.Controls[0].Label); h.slack.Calls("views.open") != 1 || len(got.Fields) > 0 || got.Text == laid.Text {
		t.Errorf("withdrawing it got %+v", got)
	}
}
