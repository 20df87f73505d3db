package slack

import (
	"strings"
	"testing"
)

func TestAControlThatIsNotUnderstoodOffersTheDaily(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	menu := r.ask("/menu")
	for i := range menu.Controls {
		menu.Controls[i].Action = "unknown"
	}
	got := r.press(menu, "Play")
	if got.To != ann.User || !strings.Contains(got.Text, "no longer works") || r.requestCount() != 1 {
		t.Errorf("got %+v after %d requests", got, r.requestCount())
	}
	if r.press(got, "Today's puzzles"); r.lastRequest().Command != "daily" {
		t.Errorf("its button sent %+v", r.lastRequest())
	}
}

func TestAFormThatIsNotUnderstoodOffersTheDaily(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, byLine(game()))
	form := r.press(r.ask("/menu"), "Guess")
	r.slack.SetMetadata(form.Modal, "unknown")
	asked := r.requestCount()
	if got := r.submit(form, "cord"); got.Modal != form.Modal || got.Input != "" || !strings.Contains(got.Text, "use /daily") || r.requestCount() != asked {
		t.Errorf("got %+v after %d requests", got, r.requestCount()-asked)
	}
}
