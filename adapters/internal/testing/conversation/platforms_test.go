package conversation

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/adapters/internal/testing/wiring"
	"github.com/wordbot/wordbot/bot/chat"
)

// platform is one channel of a fake, where one user stands for all the players.
type platform interface {
	place() chat.Place
	// in returns another channel, counting from 0.
	in(channel int) platform
	// send makes a request that is no press. Its error is [errors.ErrUnsupported] if the transport has no part in it.
	send(ctx context.Context, r chat.Request) (shown, error)
	post(id chat.MessageID) shown
	Violations() []string
}

// shown is a message or a window.
type shown struct {
	text     string
	controls []string
	public   bool
	// press uses a control, and fills in its form if there is an entry.
	press func(ctx context.Context, label, entry string) (shown, error)
}

type server struct {
	*fakediscord.Server
	user fakediscord.Actor
}

func startDiscord(t *testing.T, by wiring.Transport) (platform, wiring.Wire) {
	fake := fakediscord.Start(fakediscord.Options{Patient: true})
	t.Cleanup(fake.Close)
	return server{fake, fakediscord.Actor{Admin: true}}, wiring.Discord(fake, by)
}

func (s server) in(channel int) platform {
	s.user.Channel = channel
	return s
}

func (s server) place() chat.Place {
	const discord chat.Platform = "discord"
	return chat.Place{Group: discord.ID(s.user.GuildID()), Channel: discord.ID(s.ChannelID(s.user))}
}

func (s server) send(ctx context.Context, r chat.Request) (shown, error) {
	if r.Source != chat.Typed {
		return shown{}, errors.ErrUnsupported
	}
	answer, err := s.Command(s.user, step{request: &r}.line()).Wait(ctx)
	return s.read(answer.Message), err
}

func (s server) post(id chat.MessageID) shown {
	for _, m := range s.Messages(s.user) {
		if m.ID == string(id) {
			return s.read(m)
		}
	}
	return shown{}
}

func (s server) read(m fakediscord.Message) shown {
	got := shown{text: m.Text, public: !m.Private}
	for _, control := range m.Controls {
		got.controls = append(got.controls, control.Label)
	}
	got.press = func(ctx context.Context, label, entry string) (shown, error) {
		answer, err := s.Press(s.user, m, label).Wait(ctx)
		if err == nil && answer.Form != nil {
			answer, err = s.Submit(s.user, answer.Form, entry).Wait(ctx)
		}
		return s.read(answer.Message), err
	}
	return got
}

type workspace struct {
	*fakeslack.Server
	user fakeslack.Actor
}

func startSlack(t *testing.T, by wiring.Transport) (platform, wiring.Wire) {
	fake := fakeslack.Start(fakeslack.Options{Patient: true, Download: func(string) bool { return true }})
	t.Cleanup(fake.Close)
	return workspace{fake, fakeslack.Actor{Channel: "C1", User: "U1"}}, wiring.Slack(fake, by, "U1")
}

func (w workspace) in(channel int) platform {
	w.user.Channel = fmt.Sprint("C", channel+1)
	return w
}

func (w workspace) place() chat.Place {
	const slack chat.Platform = "slack"
	return chat.Place{Group: slack.ID(fakeslack.Team), Channel: slack.ID(w.user.Channel)}
}

func (w workspace) send(ctx context.Context, r chat.Request) (shown, error) {
	var exchange *fakeslack.Exchange
	switch r.Source {
	case chat.Messaged:
		exchange = w.Say(fakeslack.Actor{Channel: fakeslack.DirectChannel(w.user.User), User: w.user.User}, "", r.Text)
	case chat.Visited:
		exchange = w.Visit(w.user.User, "home")
	default:
		exchange = w.Command(w.user, step{request: &r}.line())
	}
	answer, err := exchange.Answer(ctx)
	return w.read(answer.Message), err
}

func (w workspace) post(id chat.MessageID) shown {
	for _, m := range w.Messages(w.user.Channel) {
		if m.TS == string(id) {
			return w.read(m)
		}
	}
	return shown{}
}

func (w workspace) read(m fakeslack.Message) shown {
	got := shown{text: m.Notification + "\n" + m.Text, controls: []string{m.Submit}, public: m.To == ""}
	for _, control := range m.Controls {
		got.controls = append(got.controls, control.Label)
	}
	got.press = func(ctx context.Context, label, entry string) (_ shown, err error) {
		answer := fakeslack.Answer{Message: m}
		if entry == "" || m.Submit != label { // a window has its input in place of the button
			answer, err = w.Press(w.user, m, label).Answer(ctx)
		}
		if err == nil && entry != "" {
			answer, err = w.Submit(w.user, answer.Message, entry).Answer(ctx)
		}
		return w.read(answer.Message), err
	}
	return got
}
