package slack

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

var moves = chat.Buttons{{Label: "Guess", Action: chat.Action{Command: "guess #d:1"}, Form: true}, {Label: "Hint", Action: chat.Action{Command: "wordbot hint"}}}

func position(words string) chat.Reply {
	return chat.Reply{Dialog: true, Replace: true, Blocks: []chat.Block{sentence(words), board(0), moves}}
}

func game() map[string]chat.Reply {
	return map[string]chat.Reply{
		"menu":               chat.Public(sentence("Today"), chat.Buttons{{Label: "Play", Action: chat.Action{Command: "daily ladder"}}}, moves),
		"daily ladder":       position("COLD"),
		"guess #d:1 cord":    position("COLD CORD"),
		"guess #d:1 <&amp;>": chat.Private(sentence("Not a word")),
		"guess #d:1 which":   chat.Private(sentence("Which game?"), chat.Buttons{{Label: "The daily", Action: chat.Action{Command: "daily ladder"}}}),
		"guess #d:1 aloud":   chat.Public(sentence("Ann moved")),
		"wordbot hint":       chat.Private(sentence("Slow down")),
		"wordbot share":      chat.Public(sentence("Ann: par")),
		"guess #d:1 warm": {Replace: true, Blocks: []chat.Block{
			sentence("Finished"), chat.Buttons{{Label: "Share", Action: chat.Action{Command: "wordbot share"}}},
		}},
	}
}

func labels(a fakeslack.Answer) (all []string) {
	for _, c := range a.Controls {
		all = append(all, c.Label)
	}
	return all
}

func TestPlayingInAModal(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	shown := r.press(r.ask("/menu"), "Play")
	if shown.Modal == "" || shown.Submit != "Guess" || !strings.HasSuffix(shown.Text, "[Words]") || !slices.Equal(labels(shown), []string{"Hint"}) {
		t.Fatalf("Play opened %+v", shown)
	}
	step := func(next fakeslack.Answer, want []string, gone string) {
		t.Helper()
		if next.Modal != shown.Modal || next.Input == "" || next.Input == shown.Input {
			t.Errorf("the modal was not updated with an empty input: %+v", next)
		}
		for _, piece := range want {
			if !strings.Contains(next.Text, piece) {
				t.Errorf("%q lacks %q", next.Text, piece)
			}
		}
		if strings.Contains(next.Text, gone) {
			t.Errorf("%q still has %q", next.Text, gone)
		}
		shown = next
	}
	step(r.submit(shown, "<&amp;>"), []string{"COLD", "Not a word"}, "CORD")
	step(r.press(shown, "Hint"), []string{"COLD", "Slow down"}, "Not a word")
	step(r.submit(shown, "which"), []string{"Which game?"}, "COLD")
	step(r.submit(shown, "cord"), []string{"COLD CORD"}, "Which")
	if got := r.lastRequest(); got.Channel != channel || got.Source != chat.Pressed || got.User != "slack:UANN" {
		t.Errorf("the submit arrived as %+v", got)
	}

	finished := r.submit(shown, "warm")
	if finished.Text != "Finished" || finished.Input != "" || finished.Submit != "" {
		t.Errorf("the finished position is %+v", finished)
	}
	if shared := r.press(finished, "Share"); shared.Text != "Ann: par" || shared.To != "" || shared.Channel != ann.Channel {
		t.Errorf("Share gave %+v", shared)
	}
	r.eventually("word of the post", func() bool {
		now, _ := r.slack.Modal(shown.Modal)
		return now.Text == "Finished\nPosted in the channel."
	})
}

func TestModalOutlivesTheProcess(t *testing.T) {
	t.Parallel()
	first := connect(t, setup{}, byLine(game()))
	shown := first.press(first.ask("/menu"), "Play")
	first.stop()
	<-first.ended
	second := &rig{TB: t, ctx: first.ctx, slack: first.slack, script: first.script, ended: make(chan struct{})}
	second.adapter = newAdapter(first.adapter.options, first.slack.Transport(), first.adapter.timing)
	second.run()
	second.awaitConnection(1)
	if got := second.submit(shown, "cord"); !strings.Contains(got.Text, "COLD CORD") || second.lastRequest().Channel != channel {
		t.Errorf("got %+v", got)
	}
	second.stop()
	<-second.ended
}

func TestFormOnAMessage(t *testing.T) {
	t.Parallel()
	for _, access := range []fakeslack.Access{fakeslack.Member, fakeslack.Hidden} {
		r := connect(t, setup{}, byLine(game()))
		r.slack.SetAccess(ann.Channel, access)
		form := r.press(r.ask("/menu"), "Guess")
		if form.Notification != "Your move" || form.Text != "[Words]" || r.lastRequest().Source != chat.Opening || r.requestCount() != 2 {
			t.Errorf("the form is %+v, after %d requests", form, r.requestCount())
		}
		if got := r.submit(form, "<&amp;>"); got.Text != "Not a word\n[Words]" {
			t.Errorf("a mistake gave %+v", got)
		}
		r.ack(r.slack.Submit(ann, form.Message, "aloud"))
		if all := r.slack.Messages(ann.Channel); all[len(all)-1].Text != "Ann moved" {
			t.Errorf("with access %q, the channel has %+v", access, all)
		}
		if _, open := r.slack.Modal(form.Modal); open {
			t.Error("the form still hides the channel")
		}
	}
}

func TestPublicAnswerWithNowhereToGoStaysInTheModal(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	form := r.press(r.ask("/menu"), "Guess")
	r.slack.SetAccess(ann.Channel, fakeslack.Outside)
	r.slack.Inject("response_url", "expired_url")
	if got := r.submit(form, "aloud"); !strings.Contains(got.Text, "/invite") || !strings.Contains(got.Text, "Ann moved") {
		t.Errorf("got %+v", got)
	}
}

func TestModalFaultsFallBackToPrivateMessages(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	menu := r.ask("/menu")
	r.slack.Inject("views.open", "expired_trigger_id", fakeslack.TooMany)
	r.slack.Inject("views.update", fakeslack.TooMany)
	for want, got := range map[string]fakeslack.Answer{
		"COLD":        r.press(menu, "Play"),
		"type /guess": r.press(menu, "Guess"),
		"Slow down":   r.press(r.press(menu, "Play"), "Hint"),
	} {
		if got.Modal != "" || got.To != ann.User || !strings.Contains(got.Text, want) {
			t.Errorf("got %+v, want %q in private", got, want)
		}
	}
}

func TestSlowAnswersToControls(t *testing.T) {
	t.Parallel()
	release, quick := make(chan struct{}), byLine(game())
	r := connect(t, hasty, func(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
		if q.Source == chat.Pressed {
			<-release
		}
		return quick(ctx, q, rights)
	})
	menu := r.ask("/menu")
	form := r.press(menu, "Guess")
	press := r.slack.Press(ann, menu.Message, "Play")
	r.eventually("the press", func() bool { return r.requestCount() == 3 })
	sleep.For(r.ctx, r.adapter.timing.pacing)
	submit := r.slack.Submit(ann, form.Message, "cord")
	r.ack(submit)
	close(release)
	if got := r.answer(press); got.Modal != "" || !slices.Equal(labels(got), []string{"Guess", "Hint"}) {
		t.Errorf("the late position is %+v", got)
	}
	if got := r.answer(submit); got.Modal != form.Modal || !strings.Contains(got.Text, "COLD CORD") {
		t.Errorf("the late submit gave %+v", got)
	}
}

func TestReplaceNeedsBothMessagesPrivate(t *testing.T) {
	t.Parallel()
	pages := chat.Choice{Prompt: "Page", Options: []chat.Option{{Label: "Two", Action: chat.Action{Command: "grid #page:2"}}, {Label: "Share", Action: chat.Action{Command: "share"}}}}
	r := connect(t, setup{}, byLine(map[string]chat.Reply{
		"grid":         chat.Public(sentence("one"), pages),
		"grid #page:2": {Replace: true, Blocks: []chat.Block{sentence("two"), pages}},
		"share":        {Replace: true, Public: true, Blocks: []chat.Block{sentence("shared")}},
	}))
	public := r.ask("/grid")
	private := r.press(public, "Two")
	if private.TS == public.TS || private.To != ann.User {
		t.Errorf("paging a public answer gave %+v", private)
	}
	if again := r.press(private, "Two"); again.TS != private.TS {
		t.Errorf("paging a private answer gave %+v", again)
	}
	if shared := r.press(private, "Share"); shared.TS == private.TS || shared.To != "" {
		t.Errorf("sharing gave %+v", shared)
	}
}

func TestPressInAThreadIsAnsweredThere(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	menu := r.ask("/menu")
	menu.Thread = "1700000000.000100"
	if got := r.press(menu, "Hint"); got.Thread != menu.Thread || string(r.lastRequest().Thread) != menu.Thread {
		t.Errorf("got %+v for %+v", got, r.lastRequest())
	}
	menu.Thread = menu.TS
	if got := r.press(menu, "Hint"); got.Thread != "" {
		t.Errorf("a press on the head of a thread gave %+v", got)
	}
}
