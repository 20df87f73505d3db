package command

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/solverview"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solver answers /ladder or /grid behind the spoiler guard.
func solver(parse func(*lexicon.Lexicon, string) (solve.Request, error)) handler {
	return func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error) {
		agreed, text, _ := action.SpoilTag.Cut(r.Text)
		own, lookupErr := s.dictionary(ctx, r.Scope)
		var request solve.Request
		solution, err := fair.SearchText(ctx, s.Processors, r.Group, text, func(ctx context.Context) (_ solve.Solution, err error) {
			// A ladder that reads as it is typed keeps that meaning. A board's options are marked, so none is taken for a word.
			if request, err = parse(own.Lexicon, text); err != nil || action.Command(r.Command) == action.Grid {
				if english := inEnglish(r, text); english != text {
					text = english
					request, err = parse(own.Lexicon, text)
				}
			}
			if err != nil {
				return nil, err
			}
			if r.Scope.OnPage {
				request.Private, request.Mapped = true, true
			}
			return request.Solve(ctx)
		})
		if err != nil {
			return chat.Reply{}, err
		}

		var ruling spoiler.Ruling
		if lookupErr == nil {
			ruling, lookupErr = s.checkSolver(ctx, r, solution)
		}
		switch {
		case reason.IsMistake(lookupErr) || errors.Is(lookupErr, fair.ErrBusy):
			return chat.Reply{}, lookupErr
		case ruling.Unfinished != nil && agreed != ruling.Unfinished[0].ID:
			return solverview.AskToSpoil(s.view(r), ruling.Unfinished[0], r.Group, action.Command(r.Command), text), nil
		case ruling.Unfinished != nil:
			err = s.Guard.Unrank(ctx, r, ruling.Unfinished)
		}
		reply := solverview.Solution(s.view(r), solution, request.Paging)
		if lookupErr == nil {
			reply.Blocks = view.Scene{View: s.view(r), Words: own, Live: ruling.Live}.ExplainRungs(reply.Blocks)
		}
		switch {
		case ruling.Touched != nil && spoiler.InOtherChannel(ruling.Touched[0].Group, r.Group):
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "spoiler.private_channel"}), err
		case ruling.Touched != nil && ruling.Touched[0].Group != r.Group:
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "spoiler.private_elsewhere"}), err
		case ruling.Touched != nil && ruling.Touched[0].Mode == round.Challenge:
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "spoiler.private_challenge"}), err
		case ruling.Touched != nil && ruling.Touched[0].Mode == round.Weekly:
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "week.kept_private", Game: ruling.Touched[0].Name}), err
		case ruling.Touched != nil:
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "spoiler.private", Game: ruling.Touched[0].Name}), err
		case reply.Public && solution.Abusive():
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "abuse.private"}), err
		case lookupErr != nil:
			s.Log.Warn("a solver answers without the database", "group", r.Group, "error", lookupErr)
			return solverview.KeepPrivate(s.view(r), reply, reason.Reason{Code: "spoiler.unchecked"}), nil
		}
		return reply, nil
	}
}

// dictionary returns a group's dictionary. With an error it returns that of the scope's language, which will do in an outage.
func (s *Service) dictionary(ctx context.Context, sc *scope.Scope) (words.Dictionary, error) {
	ctx, cancel := context.WithTimeout(ctx, databasePatience+s.Leeway)
	defer cancel()
	own, err := sc.Words(ctx)
	own.Lexicon = cmp.Or(own.Lexicon, sc.BaseWords())
	return own, cmp.Or(sc.Unreadable, err)
}

func (s *Service) checkSolver(ctx context.Context, r scope.Request, solution solve.Solution) (spoiler.Ruling, error) {
	ctx, cancel := context.WithTimeout(ctx, databasePatience+s.Leeway)
	defer cancel()
	return s.Guard.CheckSolver(ctx, r, solution.Subject())
}

func (s *Service) define(ctx context.Context, r scope.Request) (chat.Reply, error) {
	own, _ := s.dictionary(ctx, r.Scope)
	definition, err := solve.Define(own.Lexicon, s.Meanings, r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	return solverview.Definition(s.view(r), definition.WithFreeDict(s.FreeDict)), nil
}
