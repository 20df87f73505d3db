package command

import (
	"cmp"
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/pageview"
)

// PageRights marks a request as the web page's. The page cannot ask a platform anything.
type PageRights struct {
	chat.NoRights
	// Channel is where the page's link was given, if that was in the group.
	Channel chat.ID
}

// CheckPosting leaves any other refusal to the post itself.
func (r PageRights) CheckPosting(context.Context) error {
	if r.Channel == "" {
		return &chat.ChannelError{Code: "web.chat_only"}
	}
	return nil
}

// OnPage reports whether the call comes from the web page.
func (c Call) OnPage() bool {
	_, onPage := c.Rights.(PageRights)
	return onPage
}

// postFromPage sends what a platform would have shown the channel as the answer to a command.
func (s *Service) postFromPage(ctx context.Context, r scope.Request, reply chat.Reply) (posted bool) {
	if r.Channel == "" || s.Outbox.Adapters[r.Group.Platform()] == nil {
		return false
	}
	_, err := s.Outbox.Send(ctx, outbox.Message{Group: r.Group, Channel: r.Channel, Name: r.Event, DueAt: s.Now(), Reply: reply})
	if _, refused := outbox.Refusal(err); err != nil && !refused {
		s.Log.Warn("a post from the page failed", "group", r.Group, "error", err)
	}
	return err == nil
}

// offerPage adds a link to a private position in chat, or to a day's puzzles. Without the database the reply goes as it is.
func (s *Service) offerPage(ctx context.Context, r scope.Request, reply chat.Reply, fromOutside bool) chat.Reply {
	if s.PublicURL == "" || reply.Play == nil && r.Command != "daily" || reply.Public {
		return reply
	}
	if fromOutside {
		r.Channel = r.Scope.Settings.ClubChannel // the direct message is no channel of this group
	}
	secret, err := s.Links.Sign(ctx, r.Scope, chat.Visitor{Channel: r.Channel, Round: cmp.Or(reply.Play, &chat.Play{}).Round})
	// A move on the page brings no name, and Discord cannot be asked for one. A move in chat has stored it already.
	if moved := reply.Play != nil && len(reply.Play.Verdicts) > 0; err == nil && !moved && r.Name != "" && r.Name != r.Scope.Sender.Name {
		err = r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.SaveName(r.User, r.Name) })
	}
	if err != nil {
		s.Log.Warn("a position goes without its link", "group", r.Group, "error", err)
		return reply
	}
	// A browser sends a fragment to no server, so no proxy logs it.
	return pageview.WithLink(s.view(r), reply, s.PublicURL+"/#"+secret)
}
