package discord

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestForms(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){
		"show the position":            formShowsPosition,
		"give way to another reply":    replyTakesFormsPlace,
		"open plain":                   formOpensPlain,
		"swap the picture on a submit": submitSwapsPicture,
	})
}

// guessButton posts a button that has a form, and returns its message.
func (r *rig) guessButton(multiline bool) fakediscord.Message {
	r.t.Helper()
	_, err := r.post("button", chat.Buttons{{Label: "Guess", Action: chat.Action{Command: "guess #tag"}, Form: true, Multiline: multiline}})
	r.must(err)
	return r.Messages(alice)[0]
}

func huntPosition() chat.Reply {
	return chat.Reply{Replace: true, Dialog: true, Summary: []chat.Block{board, words("1 of 9")}, Blocks: []chat.Block{
		chat.Heading("Hunt 12"), board, chat.Buttons{{Label: "Guess", Action: chat.Action{Command: "guess #tag"}, Form: true, Multiline: true}},
	}}
}

func formShowsPosition(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = always(huntPosition())
	r.start()
	form := r.answer(r.Press(alice, r.guessButton(true), "Guess")).Form
	if form == nil || form.Title != "Hunt 12" || form.Text != "```\nW X\nY Z\n```\n1 of 9" || !form.Multiline {
		t.Fatalf("got %+v", form)
	}
	if got := r.answer(r.Submit(alice, form, "hear\nline")); got.Replaced || !got.Private {
		t.Errorf("a submit from a public post got %+v", got)
	}
	heard := r.bot.heard()
	if q := heard[0]; q.Source != chat.Opening || q.Command != "guess" || q.Text != "#tag" {
		t.Errorf("the press came as %+v", q)
	}
	if q := heard[1]; q.Source != chat.Pressed || q.Text != "#tag hear\nline" {
		t.Errorf("the submit came as %+v", q)
	}
}

func replyTakesFormsPlace(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = always(chat.Private(words("That has closed")))
	r.start()
	if got := r.answer(r.Press(alice, r.guessButton(false), "Guess")); got.Form != nil || got.Text != "That has closed" || !got.Private {
		t.Errorf("got %+v", got)
	}
}

func formOpensPlain(t *testing.T) {
	plain := func(multiline bool, prepare func(*rig)) func(*testing.T) {
		return func(t *testing.T) {
			t.Parallel()
			r := newRig(t, fakediscord.Options{}, Options{})
			prepare(r)
			r.start()
			form := r.answer(r.Press(alice, r.guessButton(multiline), "Guess")).Form
			if form == nil || form.Title != "Guess" || form.Text != "" || form.Multiline != multiline {
				t.Errorf("got %+v", form)
			}
		}
	}
	t.Run("with no blocks", plain(false, func(r *rig) { r.bot.reply = always(chat.Reply{}) }))
	t.Run("after a refusal", plain(true, func(r *rig) {
		r.bot.reply = always(huntPosition())
		r.FailNext(fakediscord.Callback, fakediscord.InvalidBody)
	}))
	t.Run("with no reply in time", plain(true, func(r *rig) {
		r.adapter.deadlines.patience = 0
		r.bot.reply = func(chat.Request, chat.Rights) chat.Reply {
			<-r.t.Context().Done()
			return huntPosition()
		}
	}))
}

func submitSwapsPicture(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply {
		ladder := chat.Ladder{Goal: "cog", Pictured: !strings.Contains(q.Text, "end")}
		for word := range strings.FieldsSeq(q.Text) {
			ladder.Rungs = append(ladder.Rungs, chat.Rung{Head: word})
		}
		return chat.Reply{Replace: true, Dialog: true, Summary: []chat.Block{ladder}, Blocks: []chat.Block{
			ladder, chat.Buttons{{Label: "Guess", Action: chat.Action{Command: "guess", Text: q.Text}, Form: true}},
		}}
	}
	r.start()
	position := r.answer(r.Command(alice, "/guess hit")).Message
	for _, move := range []struct {
		word     string
		pictures int
	}{{"hot", 1}, {"cot", 1}, {"end", 0}} {
		next := r.answer(r.Submit(alice, r.answer(r.Press(alice, position, "Guess")).Form, move.word))
		if next.ID != position.ID || !next.Private || len(next.Filenames) != move.pictures || slices.Equal(next.Filenames, position.Filenames) {
			t.Fatalf("%s: got %+v after %+v", move.word, next, position)
		}
		position = next.Message
	}
}
