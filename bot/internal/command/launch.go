package command

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// launchLife is how long a press waits for its page, which may first have to ask for the player's consent.
const launchLife = 5 * time.Minute

// launchKey names the kept text that holds the round which a player pressed. No tag can name it, since it has a space.
func launchKey(user chat.ID) string { return "launch " + string(user) }

// keepLaunch dates the text back, so that it has only launchLife left.
func keepLaunch(tx *store.Tx, r scope.Request, round string) error {
	return tx.KeepText(launchKey(r.User), round, r.User, r.Scope.Now.Add(launchLife-store.KeptTextLife))
}

// offerLaunch has a position opened in the page, if its platform can. A launch carries
// no data, so the round is stored for whichever replica the page then reaches.
func (s *Service) offerLaunch(ctx context.Context, r scope.Request, reply chat.Reply) chat.Reply {
	if reply.Play == nil || !chat.Launches(s.Outbox.Adapters[r.Group.Platform()]) {
		return reply
	}
	err := r.Scope.Update(ctx, func(tx *store.Tx) error { return keepLaunch(tx, r, reply.Play.Round) })
	reply.Launch = err == nil
	if err != nil {
		s.Log.Warn("a position opens in the chat, since its launch could not be stored", "group", r.Group, "error", err)
	}
	return reply
}

// enterPage answers a [chat.Entering] request with the secret of a link to that place.
func (s *Service) enterPage(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if r.Group.IsClub() {
		info, err := s.Access.Channel(ctx, r.Group, r.User, r.Scope.Settings.ClubChannel, access.Recent)
		if !info.Visible() {
			return chat.Reply{}, cmp.Or(err, reason.Mistake(notYours))
		}
	}
	// A conversation is no channel of the club that its player has chosen.
	visitor := chat.Visitor{Channel: cmp.Or(r.Channel, r.Scope.Settings.ClubChannel)}
	game, _, err := s.Play.InChannel(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	} else if game != nil {
		visitor.Channel = game.Channel // the page may have been opened in the game's thread
	}
	// The page's own requests bring no name.
	err = r.Scope.Update(ctx, func(tx *store.Tx) (err error) {
		visitor.Round, err = tx.KeptText(launchKey(r.User), r.Scope.Now)
		if visitor.Round != "" {
			err = keepLaunch(tx, r, "")
		}
		return errors.Join(err, tx.SaveName(r.User, r.Name))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	secret, err := s.Links.Sign(ctx, r.Scope, visitor)
	return chat.Reply{Secret: secret}, err
}
