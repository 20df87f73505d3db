package discord

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

var aliceDM, bobDM = fakediscord.Actor{User: 1, Direct: true}, fakediscord.Actor{User: 2, Direct: true}

func TestMessagesToTheBot(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"are answered":                    messageIsAnswered,
		"have answers that are replaced":  onlyAnswersInDMAreReplaced,
		"keep their order, for each user": messagesKeepTheirOrder,
		"are answered once after a fault": answerInDMOutlastsFaults,
	})
}

func echoPosition(q chat.Request, _ chat.Rights) chat.Reply {
	return chat.Reply{Replace: true, Dialog: true, Blocks: []chat.Block{words(q.Text), board, chat.Buttons{
		{Label: "Undo", Action: chat.Action{Command: "guess undone"}}, {Label: "Guess", Action: chat.Action{Command: "guess"}, Form: true},
	}}}
}

func (r *rig) awaitMessages(a fakediscord.Actor, n int) []fakediscord.Message {
	r.t.Helper()
	r.until(fmt.Sprint(n, " messages"), func() bool { return len(r.Messages(a)) >= n })
	return r.Messages(a)
}

func messageIsAnswered(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = echoPosition
	r.start()
	r.BotSays(aliceDM, "a bot", false)
	r.Say(aliceDM, " ")
	r.Say(alice, "in a server")
	r.Reword(aliceDM, r.Say(aliceDM, " hot "), "edited")
	r.awaitMessages(aliceDM, 1)
	r.Say(aliceDM, "cot")
	if got := r.awaitMessages(aliceDM, 2)[0]; got.Text != "hot" || got.Private || len(got.Pictures) != 1 || len(got.Controls) != 2 {
		t.Errorf("got %+v", got)
	}
	user := platform.ID(alice.UserID())
	hot := chat.Request{Group: chat.PersonalGroup(user), Channel: r.channel(aliceDM), User: user, Name: "user001", Source: chat.Messaged, Text: "hot"}
	cot := hot
	cot.Text = "cot"
	if diff := cmp.Diff([]chat.Request{hot, cot}, r.bot.heard(), cmpopts.IgnoreFields(chat.Request{}, "Event", "Sent")); diff != "" {
		t.Error(diff)
	}
	if r.adapter.DropsMarks() {
		t.Error("an answer was taken for a post that lost its mark")
	}
}

func onlyAnswersInDMAreReplaced(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = echoPosition
	r.start()
	r.Say(aliceDM, "hot")
	r.answer(r.Press(aliceDM, r.awaitMessages(aliceDM, 1)[0], "Undo"))
	r.answer(r.Submit(aliceDM, r.answer(r.Press(aliceDM, r.Messages(aliceDM)[0], "Guess")).Form, "cot"))
	if got := r.Messages(aliceDM); len(got) != 1 || got[0].Text != "cot" || got[0].Edits != 2 || len(got[0].Pictures) != 1 {
		t.Errorf("got %+v, want one message, edited twice", got)
	}
	_, err := r.adapter.Post(r.ctx, r.place(aliceDM), "game", echoPosition(chat.Request{Text: "a game"}, nil))
	r.must(err)
	if got := r.answer(r.Press(aliceDM, r.Messages(aliceDM)[1], "Undo")); got.Replaced {
		t.Errorf("a post was replaced by %+v", got)
	}
}

func messagesKeepTheirOrder(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	release := make(chan struct{})
	r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply {
		if q.Text == "hot" {
			select {
			case <-release:
			case <-r.ctx.Done():
			}
		}
		return chat.Private(words(q.Text))
	}
	r.start()
	sent := []string{"hot", "cot", "cog"}
	for _, word := range sent {
		r.Say(aliceDM, word)
	}
	r.Say(bobDM, "dog")
	r.awaitMessages(bobDM, 1)
	close(release)
	for i, got := range r.awaitMessages(aliceDM, len(sent)) {
		if got.Text != sent[i] {
			t.Errorf("answer %d is %q, want %q", i, got.Text, sent[i])
		}
	}
}

func answerInDMOutlastsFaults(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = echoPosition
	run := r.start()
	r.FailNext(fakediscord.Post, fakediscord.RateLimited, fakediscord.Unavailable, fakediscord.BadGateway)
	r.Say(aliceDM, "hot")
	r.awaitMessages(aliceDM, 1)
	run.stop()
	r.must(run.wait())
	if got := r.Messages(aliceDM); len(got) != 1 || len(got[0].Pictures) != 1 || strings.Contains(r.log.text(), "did not reach") {
		t.Errorf("got %+v\n%s", got, r.log.text())
	}
}

func TestQueuesAreBoundedAndOutliveAPanic(t *testing.T) {
	q := newQueues(inflight.NewPool(1, slog.New(slog.DiscardHandler)))
	started, release := make(chan struct{}), make(chan struct{})
	if err := q.add("a", maxQueued, func() { close(started); <-release; panic("a fault") }); err != nil {
		t.Fatal(err)
	}
	<-started
	idle := func() {}
	for range maxQueued {
		if err := q.add("a", maxQueued, idle); err != nil {
			t.Error(err)
		}
	}
	if own, other := q.add("a", maxQueued, idle), q.add("b", maxQueued, idle); !errors.Is(own, errQueueFull) || !errors.Is(other, errPoolFull) {
		t.Errorf("got %v and %v", own, other)
	}
	close(release)
	q.pool.Drain()
	if len(q.waiting) != 0 {
		t.Errorf("%d queues are left", len(q.waiting))
	}
}
