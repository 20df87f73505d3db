// Package welcome greets a group once, when the bot is first added to it, and whoever installs a hosted bot.
package welcome

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxDelay is how long a welcome is tried for.
const maxDelay = 24 * time.Hour

// Service is safe for concurrent use.
type Service struct {
	Store  *store.Store
	View   *view.View
	Outbox *outbox.Outbox
	Now    func() time.Time
}

// Owe queues a group's welcome, unless it was ever owed one.
func (s *Service) Owe(ctx context.Context, e chat.Invited) error {
	if state, err := s.Store.Read(ctx, e.Group).State(); err != nil || !state.InvitedAt.IsZero() {
		return err
	}
	return s.Store.Update(ctx, e.Group, func(tx *store.Tx) error {
		if first, err := tx.MarkInvited(s.Now(), e.Locale); !first {
			return err
		}
		return tx.Wake(store.WelcomeTask, string(e.Channel), s.Now())
	})
}

// Work runs the task of a welcome in a channel.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, channel string) (time.Time, error) {
	welcome := greeting(s.View.For(sc), sc.Settings.Locale)
	return time.Time{}, s.send(ctx, outbox.Message{Group: sc.Group, Channel: chat.ID(channel), Name: "welcome", DueAt: sc.Settings.InvitedAt, Reply: welcome})
}

// send drops a greeting that is refused, or too late.
func (s *Service) send(ctx context.Context, greeting outbox.Message) error {
	if s.Now().Sub(greeting.DueAt) > maxDelay {
		return nil
	}
	_, err := s.Outbox.Send(ctx, greeting)
	if _, refused := outbox.Refusal(err); refused {
		return nil
	}
	return err
}

// greeting is the one post that greets a group.
func greeting(v *view.View, locale string) chat.Reply {
	blocks := []chat.Block{v.Heading("welcome.heading"), v.Text("welcome.about"), v.Note("welcome.for_admins")}
	buttons := chat.Buttons{
		view.Primary(v.Button("button.play", action.Daily.With())), v.Button("button.start_game", action.Play.With()), v.Button("button.schedule", action.Schedule.With()),
	}
	return withOwnLanguage(v, locale, blocks, buttons)
}

// withOwnLanguage ends a greeting with its buttons, and with an offer of the locale's language, in that language.
func withOwnLanguage(v *view.View, locale string, blocks []chat.Block, buttons chat.Buttons) chat.Reply {
	if theirs, known := lexicon.FindLanguage(locale); known && theirs.Code() != v.Language() {
		offer := v.In(theirs.Code())
		blocks = append(blocks, offer.Note("welcome.own_language"))
		buttons = append(buttons, offer.Button("button.own_language", adminview.LanguageAction(theirs)))
	}
	return v.Public(append(blocks, buttons)...)
}
