package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestRequests(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){
		"say who, where and when":     requestsSayWhoWhereAndWhen,
		"carry their rights":          requestsCarryRights,
		"get suggestions":             suggestionsFit,
		"come from controls":          controlsSendTheirCommands,
		"come from forms":             formUpdatesPrivateMessage,
		"come from threads":           threadGuessesGetReactions,
		"outlast faults":              answersOutlastFaults,
		"are refused past the limit":  overloadIsRefused,
		"are answered in a shutdown":  shutdownAnswersRequestsInHand,
		"are acknowledged while slow": slowRepliesKeepTheirPrivacy,
	})
}

func requestsSayWhoWhereAndWhen(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.start()
	direct, user := fakediscord.Actor{User: 1, Direct: true}, platform.ID(alice.UserID())
	began := time.Now()
	r.answer(r.Command(alice, "/admin schedule 09:00 Europe/Berlin"))
	r.answer(r.Command(alice, "/admin pause"))
	r.answer(r.Command(direct, "/ladder  hit cog "))
	want := []chat.Request{
		{Group: platform.ID(alice.GuildID()), Channel: r.channel(alice), User: user, Command: "admin", Text: "schedule 09:00 Europe/Berlin"},
		{Group: platform.ID(alice.GuildID()), Channel: r.channel(alice), User: user, Command: "admin", Text: "pause"},
		{Group: chat.PersonalGroup(user), Channel: r.channel(direct), User: user, Command: "ladder", Text: "hit cog"},
	}
	got := r.bot.heard()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(chat.Request{}, "Event", "Sent", "Name")); diff != "" {
		t.Fatal(diff)
	}
	if sent := got[0].Sent; got[0].Event == got[1].Event || sent.Before(began.Truncate(time.Millisecond)) || sent.After(time.Now()) {
		t.Errorf("events %q and %q, sent at %v", got[0].Event, got[1].Event, sent)
	}
}

func requestsCarryRights(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = func(_ chat.Request, rights chat.Rights) chat.Reply {
		admin, _ := rights.IsAdmin(context.Background())
		err := rights.CheckPosting(context.Background())
		if refusal, ok := errors.AsType[*chat.ChannelError](err); ok {
			err = errors.New(text.English().Refusal(refusal))
		}
		return chat.Private(words(fmt.Sprint(admin, err)))
	}
	r.start()
	for _, c := range []struct {
		actor  fakediscord.Actor
		denied fakediscord.Permission
		want   string
	}{
		{fakediscord.Actor{Admin: true}, 0, `true \<nil>`},
		{fakediscord.Actor{Direct: true}, 0, `false \<nil>`},
		{alice, fakediscord.AttachFiles | fakediscord.SendInThreads, `false \<nil>`},
		{alice, fakediscord.ViewChannel | fakediscord.SendMessages, "without View Channel, Send Messages."},
	} {
		r.Deny(c.actor, c.denied)
		if got := r.answer(r.Command(c.actor, "/admin pause")); !strings.Contains(got.Text, c.want) || !got.Private {
			t.Errorf("%+v: got %+v, want %q in private", c.actor, got, c.want)
		}
	}
}

func suggestionsFit(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.suggestions = func(c chat.Completion) []string {
		if c.Text == "" {
			return nil
		}
		return append([]string{"", strings.Repeat("x", 101)}, slices.Repeat([]string{fmt.Sprintf("{%s %s %s}", c.Command, c.Subcommand, c.Text)}, 30)...)
	}
	r.start()
	if got := r.answer(r.Complete(alice, "/admin schedule 9am ber")).Suggestions; len(got) != 25 || got[0] != "{admin schedule 9am ber}" {
		t.Errorf("got %q", got)
	}
	if got := r.answer(r.Complete(alice, "/admin schedule")).Suggestions; len(got) != 0 {
		t.Errorf("got %q, want none", got)
	}
}

func controlsSendTheirCommands(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	longest := "/ladder " + strings.Repeat("é", chat.MaxAction-len("/ladder "))
	r.bot.reply = always(chat.Reply{Replace: true, Blocks: []chat.Block{words("private")}})
	_, err := r.adapter.Post(r.ctx, r.place(alice), "key", chat.Public(
		chat.Buttons{{Label: "One", Action: chat.Action{Command: longest[1:]}}, {Label: "Twin", Action: chat.Action{Command: longest[1:]}}},
		chat.Choice{Prompt: "Pick", Options: []chat.Option{{Label: "A", Action: chat.Action{Command: "guess a"}}, {Label: "B", Action: chat.Action{Command: "guess b"}}}},
	))
	r.must(err)
	r.adapter = r.another(Options{}) // one that never saw the message
	r.start()
	for label, want := range map[string]string{"One": longest, "Twin": longest, "B": "/guess b"} {
		if got := r.answer(r.Press(alice, r.Messages(alice)[0], label)); got.Replaced || !got.Private {
			t.Errorf("%s: a private reply took the place of a public message: %+v", label, got)
		}
		heard := r.bot.heard()
		if got := heard[len(heard)-1]; got.Source != chat.Pressed || got.Name != "user001" || "/"+got.Command+" "+got.Text != want {
			t.Errorf("%s: got %+v, want a press of %q", label, got, want)
		}
	}
}

func formUpdatesPrivateMessage(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply {
		return chat.Reply{Replace: true, Dialog: true, Blocks: []chat.Block{
			words(q.Text), chat.Board{Tiles: [][]string{{strings.ToUpper(q.Text[len(q.Text)-1:])}}},
			chat.Buttons{{Label: "Guess", Action: chat.Action{Command: "guess today"}, Form: true}},
		}}
	}
	r.start()
	position := r.answer(r.Command(alice, "/guess a"))
	form := r.answer(r.Press(alice, position.Message, "Guess")).Form
	if form == nil || form.Title != "Guess" || form.Label != "Your word" || len(r.bot.heard()) != 2 {
		t.Fatalf("got form %+v after %d requests", form, len(r.bot.heard()))
	}
	next := r.answer(r.Submit(alice, form, "hot cot"))
	if !next.Replaced || next.ID != position.ID || next.Text != "today hot cot" || len(next.Pictures) != 1 || next.Pictures[0] == position.Pictures[0] {
		t.Errorf("got %+v after %+v", next, position)
	}
}

func TestAControlThatIsNotUnderstoodOffersTheDaily(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = always(huntPosition())
	r.start()
	button := r.guessButton(true)
	form := r.answer(r.Press(alice, button, "Guess")).Form
	button.Controls[0].ID = "~unknown"
	for _, got := range []fakediscord.Answer{r.answer(r.Press(alice, button, "Guess")), r.answer(r.SubmitRow(alice, form, "cog"))} {
		asked := len(r.bot.heard())
		r.answer(r.Press(alice, got.Message, "Today's puzzles"))
		if heard := r.bot.heard(); !got.Private || !strings.Contains(got.Text, "no longer works") || len(heard) != asked+1 || heard[asked].Command != "daily" {
			t.Errorf("got %+v, and the bot heard %+v", got, heard)
		}
	}
	if heard := r.bot.heard(); len(heard) != 3 {
		t.Errorf("the bot heard %+v, want the opening and two presses", heard)
	}
}

func threadGuessesGetReactions(t *testing.T) {
	r := newRig(t, fakediscord.Options{MessageContent: true, RateLimits: true}, Options{ThreadGuesses: true})
	reactions := map[string]chat.Reaction{"hot": chat.Accepted, "hzt": chat.Refused, "hit": chat.Repeated, "cot": chat.TooSoon}
	r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply {
		return chat.Reply{Reaction: reactions[q.Text], Blocks: []chat.Block{words("never shown")}}
	}
	early := fakediscord.Actor{Channel: 1}
	r.channel(early)
	r.start()
	head, err := r.adapter.Post(r.ctx, r.place(alice), "start", chat.Public(words("A game")))
	r.must(err)
	for range 2 {
		r.must(r.adapter.OpenThread(r.ctx, r.place(alice), head, strings.Repeat("long ", 30)))
	}
	inThread := fakediscord.Actor{User: 1, Thread: string(head), Nick: "Al", GlobalName: "Alice"}
	_, err = r.adapter.Post(r.ctx, r.place(inThread), "own", chat.Public(words("hot")))
	r.must(err)
	r.Say(alice, "hot")
	r.Say(early, "hot")
	said := map[string]*fakediscord.Exchange{"✅": r.Say(inThread, "hot"), "❌": r.Say(inThread, "hzt"), "🔁": r.Say(inThread, "hit"), "⏳": r.Say(inThread, "cot")}
	for want, x := range said {
		if got := r.answer(x).Reaction; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	r.answer(r.Command(inThread, "/guess dog"))
	heard := r.bot.heard()
	if len(heard) != len(said)+1 || len(r.Messages(inThread)) != 1 {
		t.Errorf("heard %+v; the thread has %+v", heard, r.Messages(inThread))
	}
	for _, q := range heard {
		if q.Thread != head || q.Name != "Al" || q.Channel.Native() != string(head) || (q.Source == chat.Said) != (q.Command == "") {
			t.Errorf("got %+v, want it in thread %s", q, head)
		}
	}
}

func answersOutlastFaults(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = always(chat.Public(board))
	r.start()
	for _, c := range []struct {
		faults   []fakediscord.Fault
		pictures int
	}{
		{[]fakediscord.Fault{fakediscord.RateLimited}, 1},
		{[]fakediscord.Fault{fakediscord.Unavailable}, 1},
		{[]fakediscord.Fault{fakediscord.TooLarge}, 0},
		{slices.Repeat([]fakediscord.Fault{fakediscord.Unavailable}, sendAttempts), 0},
	} {
		r.FailNext(fakediscord.Callback, c.faults...)
		if got := r.answer(r.Command(alice, "/ladder a b")); len(got.Pictures) != c.pictures || strings.Contains(got.Text, "W") == (c.pictures > 0) {
			t.Errorf("after %v: got %+v", c.faults, got)
		}
	}
	// A transport error holds the interaction's token, which the rig looks for in the log.
	r.FailNext(fakediscord.Callback, slices.Repeat([]fakediscord.Fault{fakediscord.HangUp}, 2*sendAttempts)...)
	r.answer(r.Command(alice, "/ladder a b"))
	r.until("the failure to be logged", func() bool { return strings.Contains(r.log.text(), "did not reach Discord") })
}

func overloadIsRefused(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	release := make(chan struct{})
	r.bot.reply = func(chat.Request, chat.Rights) chat.Reply {
		<-release
		return chat.Private(words("done"))
	}
	const limit = 3
	r.adapter.maxRequests = limit
	r.start()
	var held []*fakediscord.Exchange
	for range limit {
		held = append(held, r.Command(alice, "/ladder a b"))
	}
	r.until("the requests", func() bool { return len(r.bot.heard()) == limit })
	got := r.answer(r.Command(alice, "/ladder a b"))
	close(release)
	if !got.Private || !strings.Contains(got.Text, "busy") {
		t.Errorf("got %+v, want busy", got)
	}
	for _, x := range held {
		if got := r.answer(x); got.Text != "done" {
			t.Errorf("got %+v", got)
		}
	}
}

func shutdownAnswersRequestsInHand(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	offline := func() bool {
		return slices.Contains(noticed[chat.Connection](r.bot), chat.Connection{Platform: platform})
	}
	r.bot.reply = func(chat.Request, chat.Rights) chat.Reply {
		for !offline() && r.ctx.Err() == nil {
			time.Sleep(5 * time.Millisecond)
		}
		return chat.Private(words("done"))
	}
	run := r.start()
	x := r.Command(alice, "/ladder a b")
	r.until("the request", func() bool { return len(r.bot.heard()) == 1 })
	run.stop()
	r.must(run.wait())
	if got := r.answer(x); got.Text != "done" {
		t.Errorf("got %+v", got)
	}
	r.until("Discord to see the socket close", func() bool { return r.Stats().Connected == 0 })
	if _, err := r.Command(alice, "/ladder a b").Wait(r.ctx); !errors.Is(err, fakediscord.ErrOffline) {
		t.Errorf("after the shutdown: %v", err)
	}
}

func slowRepliesKeepTheirPrivacy(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.adapter.deadlines.patience = 0
	slow, release := context.WithCancel(r.ctx)
	defer release()
	r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply {
		if q.Text == "menu" {
			return chat.Private(chat.Buttons{
				{Label: "public", Action: chat.Action{Command: "guess public"}}, {Label: "private", Action: chat.Action{Command: "guess private"}}, {Label: "replace", Action: chat.Action{Command: "guess replace"}},
			})
		}
		<-slow.Done()
		return chat.Reply{Public: q.Text == "public", Replace: q.Text == "replace", Blocks: []chat.Block{words("result"), board}}
	}
	r.start()
	menu := r.answer(r.Command(alice, "/guess menu")).Message
	before := r.Stats().Deferred
	typedPublic := r.Command(alice, "/guess public")
	cases := []struct {
		name              string
		x                 *fakediscord.Exchange
		private, replaced bool
	}{
		{"typed public", typedPublic, false, false},
		{"typed private", r.Command(alice, "/guess private"), true, false},
		{"pressed public", r.Press(alice, menu, "public"), false, false},
		{"pressed private", r.Press(alice, menu, "private"), true, false},
		{"pressed replace", r.Press(alice, menu, "replace"), true, true},
	}
	r.until("the acknowledgements", func() bool { return r.Stats().Deferred == before+len(cases) })
	release()
	if note := r.answer(typedPublic); !note.Private {
		t.Errorf("the acknowledgement was public: %+v", note)
	}
	for _, c := range cases {
		if got := r.answer(c.x); !got.Deferred || got.Text != "result" || len(got.Pictures) != 1 || got.Private != c.private || got.Replaced != c.replaced {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}
