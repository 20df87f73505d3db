package slack

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

// openingWith plays game(), and answers every Opening request with a reply.
func openingWith(reply chat.Reply) script {
	return func(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
		if q.Source == chat.Opening {
			return reply
		}
		return byLine(game())(ctx, q, rights)
	}
}

func TestGuessOpensThePosition(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, openingWith(position("COLD")))
	shown := r.press(r.ask("/menu"), "Guess")
	if q := r.lastRequest(); q.Source != chat.Opening || q.Command != "guess" || q.Text != "#d:1" || q.Channel != channel {
		t.Errorf("the press arrived as %+v", q)
	}
	if !strings.HasPrefix(shown.Text, "COLD") || !shown.Focused || shown.Submit != "Guess" {
		t.Fatalf("Guess opened %+v", shown)
	}
	next := r.submit(shown, "cord")
	if next.Modal != shown.Modal || next.Input == shown.Input || !next.Focused || !strings.HasPrefix(next.Text, "COLD CORD") {
		t.Errorf("the move gave %+v", next)
	}
}

func TestPositionStaysOpenAfterAPublicMove(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, openingWith(position("RELAY")))
	shown := r.press(r.ask("/menu"), "Play")
	r.ack(r.slack.Submit(ann, shown.Message, "aloud"))
	now, open := r.slack.Modal(shown.Modal)
	if !open || !strings.HasPrefix(now.Text, "Posted in the channel.\nRELAY") || now.Input == "" || now.Input == shown.Input {
		t.Errorf("the window is %+v", now)
	}
	if all := r.slack.Messages(ann.Channel); all[len(all)-1].Text != "Ann moved" {
		t.Errorf("the channel has %+v", all)
	}
}

func TestOtherAnswerStandsInForTheForm(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, openingWith(chat.Private(sentence("That has closed"))))
	if got := r.press(r.ask("/menu"), "Guess"); got.Text != "That has closed" || got.To != ann.User || r.slack.Calls("views.open") > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestFormDoesNotWaitForALatePosition(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := connect(t, hasty, func(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
		if q.Source == chat.Opening {
			<-release
		}
		return openingWith(position("COLD"))(ctx, q, rights)
	})
	menu := r.ask("/menu")
	responses := r.slack.Calls("response_url") // the menu may have been late too
	form := r.press(menu, "Guess")
	close(release)
	r.stop()
	<-r.ended
	if form.Text != "[Words]" || r.slack.Calls("views.open") != 1 || r.slack.Calls("views.update")+r.slack.Calls("response_url") > responses {
		t.Errorf("the form is %+v, or the late position was sent too", form)
	}
}

func TestLongPositionKeepsItsSummaryAtTheInput(t *testing.T) {
	t.Parallel()
	found := strings.Repeat("word ", 60) + "end"
	hunt := chat.Reply{
		Dialog: true, Summary: []chat.Block{board(0), sentence("3 of 20")},
		Blocks: []chat.Block{chat.Heading("Hunt"), sentence("Good"), board(0), sentence("3 of 20"), sentence(found), moves},
	}
	r := connect(t, setup{}, openingWith(hunt))
	shown := r.press(r.ask("/menu"), "Guess")
	if want := "Hunt\nGood\nQ Z\nA A\n3 of 20\n[Words]\n" + found; shown.Text != want || !slices.Equal(labels(shown), []string{"Hint"}) {
		t.Errorf("got %+v, want %q", shown, want)
	}
	if got := r.press(shown, "Hint"); !strings.HasSuffix(got.Text, "3 of 20\nSlow down\n[Words]\n"+found) {
		t.Errorf("a remark gave %q", got.Text)
	}
}

func TestPrivatePicturesAreNeverUploaded(t *testing.T) {
	t.Parallel()
	traced := board(0)
	traced.Traces, traced.Spent = []chat.Trace{{Word: "QZ", Path: []chat.Cell{{}, {Col: 1}}}}, []chat.Cell{{}}
	secret := chat.Reply{Dialog: true, Blocks: []chat.Block{chat.Ladder{Rungs: []chat.Rung{{Head: "COLD"}}, Pictured: true}, traced, moves}}
	r := connect(t, setup{}, always(secret))
	typed := r.ask("/guess")
	window := r.press(typed, "Guess")
	shown := []string{
		typed.Text, window.Text, r.submit(window, "cord").Text,
		r.answer(r.slack.Say(annAlone, "", "cord")).Text, r.answer(r.slack.Visit(ann.User, "home")).Text,
	}
	for _, text := range shown {
		if !strings.Contains(text, "COLD") || !strings.Contains(text, "q Z") {
			t.Errorf("%q lacks the position", text)
		}
	}
	if err := r.sendDirect(secret); err != nil {
		t.Error(err)
	}
	if r.slack.Calls("files.getUploadURLExternal") > 0 || len(r.slack.Messages(ann.Channel)) > 0 {
		t.Errorf("something was uploaded, or the channel has %+v", r.slack.Messages(ann.Channel))
	}
}
