package command

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/weekly"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// status answers /wordbot-admin status, and its button that dismisses the suggestions.
func (s *Service) status(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if answer, _, _ := action.AnswerTag.Cut(r.Text); answer != "no" {
		return s.showStatus(ctx, r)
	}
	if err := r.Scope.Update(ctx, (*store.Tx).ClearSuggestions); err != nil {
		return chat.Reply{}, err
	}
	return s.showStatus(ctx, r, s.view(r).Say(reason.Reason{Code: "suggest.dismissed"}).Blocks...)
}

func (s *Service) showStatus(ctx context.Context, r scope.Request, news ...chat.Block) (chat.Reply, error) {
	status, err := s.readStatus(ctx, r.Scope)
	return adminview.ShowStatus(s.view(r), status, r.Channel, news...), err
}

// readStatus returns what an admin can ask about a group.
func (s *Service) readStatus(ctx context.Context, sc *scope.Scope) (adminview.Status, error) {
	db := sc.Read(ctx)
	allowed, denied, wordsErr := words.Amendments(db)
	suggestions, suggestionsErr := db.Suggestions()
	teams, teamsErr := sc.Teams(ctx)
	bans, banned, bansErr := s.readBans(ctx, sc)
	champion, championErr := s.Champions.Describe(ctx, sc)
	night, nightErr := weekly.Status(ctx, sc)
	return adminview.Status{
		Scope: sc, DropsMarks: s.Outbox.DropsMarks(sc.Group.Platform()), FollowsFounder: sc.League != nil && store.Founder(teams) != sc.Group,
		Allowed: allowed, Denied: denied, Suggestions: suggestions, Bans: bans, Banned: banned, Night: night, Champion: champion,
	}, errors.Join(wordsErr, suggestionsErr, teamsErr, bansErr, nightErr, championErr)
}

// readBans counts the bans, and names the first few of the players.
func (s *Service) readBans(ctx context.Context, sc *scope.Scope) (count int, listed []store.Player, _ error) {
	users, err := sc.Read(ctx).Banned()
	count = len(users)
	if users = slices.DeleteFunc(users, func(user chat.ID) bool { return user == "" }); len(users) == 0 {
		return count, nil, err
	}
	users = users[:min(len(users), adminview.MaxBansListed)]
	names := s.Names(ctx, sc.Group.Home(), users)
	return count, view.Each(users, func(user chat.ID) store.Player { return store.Player{User: user, Name: names[user]} }), err
}
