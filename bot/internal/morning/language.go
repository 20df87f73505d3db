package morning

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// followLanguage deals with a change of language after the day's post has gone out. If the puzzles have
// changed with it the post is edited, and if they have not its channel is told so, once.
func (s *Service) followLanguage(ctx context.Context, sc *scope.Scope) error {
	day, v := sc.OpenDay(), s.View.For(sc)
	if day == nil || !day.Posted {
		return nil
	}
	var err error
	if day.WasSwitched() {
		post := outbox.Message{Group: sc.Group, Name: postName(day.Date)}
		if post.Reply, err = s.post(ctx, sc, *day); err == nil {
			err = s.Outbox.Edit(ctx, post)
		}
	}
	if kept := v.KeptLanguage(day.Language); err == nil && kept != nil && sc.Posting() {
		name := "language/" + string(day.Date) + "/" + v.Language()
		_, err = s.Outbox.Send(ctx, outbox.Message{Group: sc.Group, Channel: sc.Schedule.Channel, Name: name, DueAt: sc.Now, Reply: v.Public(kept)})
	}
	// Neither message is worth pausing the schedule for.
	if _, refused := outbox.Refusal(err); refused || errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}
