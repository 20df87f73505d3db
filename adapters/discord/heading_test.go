package discord

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

func TestFormWithAHeading(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){
		"opens at once":                   headedFormOpensAtOnce,
		"leaves its button if it cannot":  headedFormLeavesItsButton,
		"starts with what was refused":    headedFormKeepsTheEntry,
		"shows the channel nothing typed": publicReplyHoldsNoEntry,
	})
}

func themeButton(filled string) chat.Buttons {
	return chat.Buttons{{Label: "Write", Action: chat.Action{Command: "play", Text: "theme"}, Form: true, Multiline: true, Filled: filled}}
}

// themes is a bot that asks for a theme, and refuses one that holds "bad".
func themes(q chat.Request, _ chat.Rights) chat.Reply {
	switch entry := strings.TrimPrefix(q.Text, "theme "); {
	case q.Source == chat.Opening:
		return chat.Reply{}
	case q.Command == "ladder":
		return chat.Private(chat.Buttons{{Label: "Make", Action: chat.Action{Command: "play"}}})
	case q.Text == "", strings.Contains(entry, "again"):
		return chat.Reply{OpensForm: true, Blocks: []chat.Block{words("Write one"), themeButton("")}}
	case strings.Contains(entry, "bad"):
		return chat.Private(words("Mend it"), themeButton(entry))
	case strings.Contains(entry, "busy"):
		return chat.Reply{Unanswered: true, Blocks: []chat.Block{words("Busy")}}
	}
	return chat.Private(board)
}

func themeRig(t *testing.T) *rig {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = themes
	return r
}

func (r *rig) wantEntry(form *fakediscord.Form, heading, text string) {
	r.t.Helper()
	if form == nil || form.Title != "Your theme" || len(form.Inputs) != 2 {
		r.t.Fatalf("got the form %+v", form)
	}
	if in := form.Inputs[0]; in.Label != "Title" || in.Multiline || in.MaxLength != max(60, len(heading)) || in.Value != heading {
		r.t.Errorf("the heading is %+v, want %q", in, heading)
	}
	if in := form.Inputs[1]; in.Label != "Words" || !in.Multiline || in.Value != text {
		r.t.Errorf("the text is %+v, want %q", in, text)
	}
}

func headedFormOpensAtOnce(t *testing.T) {
	r := themeRig(t)
	r.start()
	menu := r.answer(r.Command(alice, "/ladder menu")).Message
	for _, form := range []*fakediscord.Form{r.answer(r.Command(alice, "/play")).Form, r.answer(r.Press(alice, menu, "Make")).Form} {
		r.wantEntry(form, "", "")
		got := r.answer(r.Submit(alice, form, "Part 2: Pets", "cat\ndog"))
		heard := r.bot.heard()
		if q := heard[len(heard)-1]; !got.Private || q.Source != chat.Pressed || q.Command != "play" || q.Text != "theme Part 2: Pets: cat\ndog" || q.Channel != r.channel(alice) {
			t.Errorf("the submit came as %+v, and got %+v", q, got)
		}
	}
}

func headedFormLeavesItsButton(t *testing.T) {
	asks := map[string]func(*rig) *fakediscord.Exchange{
		"after a refusal": func(r *rig) *fakediscord.Exchange {
			r.start()
			r.FailNext(fakediscord.Callback, fakediscord.InvalidBody)
			return r.Command(alice, "/play")
		},
		"after another form": func(r *rig) *fakediscord.Exchange {
			r.start()
			return r.Submit(alice, r.answer(r.Command(alice, "/play")).Form, "Pets", "again")
		},
		"too late": func(r *rig) *fakediscord.Exchange {
			r.adapter.deadlines.patience = 0
			r.bot.reply = func(q chat.Request, rights chat.Rights) chat.Reply {
				for r.Stats().Deferred == 0 && r.ctx.Err() == nil {
					sleep.For(r.ctx, time.Millisecond)
				}
				return themes(q, rights)
			}
			r.start()
			return r.Command(alice, "/play")
		},
	}
	for name, ask := range asks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := themeRig(t)
			got := r.answer(ask(r))
			if got.Text != "Write one" || !got.Private {
				t.Fatalf("got %+v", got)
			}
			r.wantEntry(r.answer(r.Press(alice, got.Message, "Write")).Form, "", "")
		})
	}
}

func headedFormKeepsTheEntry(t *testing.T) {
	r := themeRig(t)
	r.start()
	long := strings.Repeat("long", 20)
	form := r.answer(r.Press(alice, r.answer(r.Command(alice, "/guess "+long+": bad")).Message, "Write")).Form
	r.wantEntry(form, long, "bad")
	const heading = "<@1> *x*: @everyone"
	for text, label := range map[string]string{"bad_one\n" + strings.Repeat("word ", 40) + "last": "Write", "busy bee": "Your theme"} {
		refusal := r.answer(r.Submit(alice, form, heading, text))
		if !refusal.Private {
			t.Errorf("got %+v", refusal)
		}
		form = r.answer(r.Press(alice, refusal.Message, label)).Form
		r.wantEntry(form, heading, text)
	}
}

func publicReplyHoldsNoEntry(t *testing.T) {
	r := themeRig(t)
	r.bot.reply = always(chat.Public(themeButton("Pets: cat")))
	r.start()
	if got := r.answer(r.Command(alice, "/play")); got.Footer != "" || len(got.Controls) != 1 {
		t.Errorf("got %+v", got)
	}
}
