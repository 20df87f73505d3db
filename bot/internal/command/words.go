package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// amend answers /wordbot-admin allow or deny. A suggestion's button leads back to the status that it was on.
func amend(allowed bool, done reason.Code) handler {
	return func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error) {
		_, text, suggested := action.AnswerTag.Cut(r.Text)
		reply, err := s.storeWord(ctx, r, done, func(tx *store.Tx, d words.Dictionary) (string, error) {
			return words.Amend(tx, d, text, allowed, s.Now())
		})
		if err == nil && suggested {
			return s.showStatus(ctx, r, reply.Blocks...)
		}
		return reply, err
	}
}

func (s *Service) suggest(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if r.Group.IsPersonal() {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "suggest.personal"})
	}
	return s.storeWord(ctx, r, "suggest.done", func(tx *store.Tx, d words.Dictionary) (string, error) {
		return words.Suggest(tx, d, r.User, r.Text, s.Now())
	})
}

// storeWord runs save with the group's dictionary, and confirms the word that it returns.
func (s *Service) storeWord(ctx context.Context, r scope.Request, done reason.Code, save func(*store.Tx, words.Dictionary) (string, error)) (chat.Reply, error) {
	dictionary, err := r.Scope.Words(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	abuse.In(dictionary.Language()) // loads the lists, which must not hold up a transaction
	confirmation := reason.Reason{Code: done}
	err = r.Scope.Update(ctx, func(tx *store.Tx) (err error) {
		confirmation.Word, err = save(tx, dictionary)
		return err
	})
	return s.view(r).Say(confirmation), err
}
