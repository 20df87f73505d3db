package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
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
		dictionary, err := r.Scope.Words(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		var word string
		err = r.Scope.Update(ctx, func(tx *store.Tx) (err error) {
			word, err = words.Amend(tx, dictionary, text, allowed, s.Now())
			return err
		})
		reply := s.view(r).Say(reason.Reason{Code: done, Word: word})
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
	dictionary, err := r.Scope.Words(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	var word string
	err = r.Scope.Update(ctx, func(tx *store.Tx) (err error) {
		word, err = words.Suggest(tx, dictionary, r.User, r.Text, s.Now())
		return err
	})
	return s.view(r).Say(reason.Reason{Code: "suggest.done", Word: word}), err
}
