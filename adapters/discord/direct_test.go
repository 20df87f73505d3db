package discord

import (
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func (r *rig) remind(a fakediscord.Actor) error {
	_, err := r.adapter.SendDirect(r.ctx, chat.Place{}, platform.ID(a.UserID()), rand.Text(), chat.Reply{Ping: "discord:77", Blocks: []chat.Block{
		words("Time to play"), board, chat.Buttons{{Label: "Play", Action: chat.Action{Command: "guess now"}}},
	}})
	return err
}

// outcome names an error as the bot would take it.
func outcome(err error) string {
	if refusal, ok := errors.AsType[*chat.ChannelError](err); ok {
		return refusal.Code
	}
	if _, ok := errors.AsType[*chat.BusyError](err); ok {
		return "busy"
	}
	if err != nil {
		return "failed"
	}
	return "sent"
}

func TestSendDirect(t *testing.T) {
	fails := func(call fakediscord.Call, fault fakediscord.Fault, want string, messages int) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, fakediscord.Options{}, Options{})
			r.FailNext(call, fault)
			if err := r.remind(alice); outcome(err) != want || len(r.Messages(aliceDM)) != messages {
				t.Errorf("got %v and %d messages, want %s and %d", err, len(r.Messages(aliceDM)), want, messages)
			}
		}
	}
	together(t, map[string]func(*testing.T){
		"opens a conversation once": conversationIsOpenedOnce,
		"reports a refusal":         refusedDMIsReported,
		"pauses when told to":       openingTooFastPausesAll,
		"is no bulk opening":        remindersArePaced,
		"no shared server":          fails(fakediscord.Post, fakediscord.NoSharedServer, "discord.no_shared_server", 0),
		"too fast to post":          fails(fakediscord.Post, fakediscord.OpeningTooFast, "busy", 0),
		"rate limited":              fails(fakediscord.Post, fakediscord.RateLimited, "busy", 0),
		"opening broke off":         fails(fakediscord.OpenDM, fakediscord.BadGateway, "busy", 0),
		"message broke off":         fails(fakediscord.Post, fakediscord.BadGateway, "failed", 1),
		"not the user's doing":      fails(fakediscord.Post, fakediscord.SendingDisabled, "failed", 0),
	})
}

func conversationIsOpenedOnce(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = echoPosition
	r.start()
	r.must(r.remind(alice))
	r.must(r.remind(alice))
	got := r.Messages(aliceDM)
	if len(got) != 2 || strings.TrimRight(got[0].Text, markDigits) != "Time to play" || !isMarked(got[0].Text) || len(got[0].Pictures) != 1 || r.Stats().DMsOpened != 1 {
		t.Fatalf("got %+v after %+v", got, r.Stats())
	}
	// It stays as it is, so that it can be found.
	if played := r.answer(r.Press(aliceDM, got[0], "Play")); played.Replaced || played.Text != "now" {
		t.Errorf("Play got %+v", played)
	}
	r.FailNext(fakediscord.Post, fakediscord.UnknownChannel)
	if first, second := r.remind(alice), r.remind(alice); outcome(first) != "busy" || second != nil || r.Stats().DMsOpened != 2 {
		t.Errorf("a conversation that was gone gave %v, then %v", first, second)
	}
}

func refusedDMIsReported(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.RefuseDMs(alice)
	for _, user := range []fakediscord.Actor{alice, {User: -1}} {
		if err := r.remind(user); outcome(err) != "discord.dms_refused" {
			t.Errorf("user %d: got %v", user.User, err)
		}
	}
}

func openingTooFastPausesAll(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.FailNext(fakediscord.OpenDM, fakediscord.OpeningTooFast)
	if first, second := r.remind(alice), r.remind(bobDM); outcome(first) != "busy" || outcome(second) != "busy" || r.Stats().DMsOpened != 0 {
		t.Errorf("got %v, then %v, and %+v", first, second, r.Stats())
	}
}

func remindersArePaced(t *testing.T) {
	r := newRig(t, fakediscord.Options{RateLimits: true}, Options{})
	var sent atomic.Int64
	var all sync.WaitGroup
	began := time.Now()
	for user := range 200 {
		all.Go(func() {
			if err := r.remind(fakediscord.Actor{User: user}); err == nil {
				sent.Add(1)
			} else if outcome(err) != "busy" {
				t.Error(err)
			}
		})
	}
	_, err := r.post("daily", words("Good morning"))
	all.Wait()
	r.must(err)
	stats := r.Stats()
	if sent.Load() == 0 || stats.Posts != int(sent.Load())+1 || stats.DMsOpened > 1+int(time.Since(began)/openingGap) {
		t.Errorf("%d sent in %v: %+v", sent.Load(), time.Since(began), stats)
	}
}

func TestTurnedAwayDMsComeBackInTurn(t *testing.T) {
	var p dmPace
	now := time.Now()
	for i := range 400 {
		delay, booked := p.book(now, time.Second)
		if want := min(time.Duration(i)*time.Second, maxDMRetryAfter); delay != want || booked != (want <= maxDMWait) {
			t.Fatalf("caller %d: got %v, %v", i, delay, booked)
		}
	}
	if delay, booked := p.book(now.Add(2*time.Second), time.Second); delay != 0 || !booked {
		t.Errorf("the first to come back got %v, %v", delay, booked)
	}
}

func TestDirectMessageIsFoundAmongAnswers(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.bot.reply = echoPosition
	r.start()
	began, user := time.Now(), platform.ID(alice.UserID())
	r.Say(aliceDM, "cord")
	r.until("the answer", func() bool { return len(r.Messages(aliceDM)) == 1 })
	if id, err := r.adapter.FindDirect(r.ctx, chat.Place{}, user, "reminder", began); id != "" || err != nil {
		t.Errorf("before it was sent, got %q, %v", id, err)
	}
	r.FailNext(fakediscord.Post, fakediscord.BadGateway)
	_, lost := r.adapter.SendDirect(r.ctx, chat.Place{}, user, "reminder", chat.Public(words("Time to play")))
	id, err := r.another(Options{}).FindDirect(r.ctx, chat.Place{}, user, "reminder", began)
	if lost == nil || err != nil || string(id) != r.Messages(aliceDM)[1].ID {
		t.Errorf("after %v, got %q, %v", lost, id, err)
	}
}
