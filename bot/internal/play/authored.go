package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/moderation"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// HeadStart is how long an author has their board before the channel gets it.
const HeadStart = 7 * time.Second

// startAuthored opens the form for a challenge that a member writes, or posts what they wrote. A refusal
// leads back to the form with their text, unless that is abuse.
func (s *Service) startAuthored(ctx context.Context, r scope.Request, o order) (chat.Reply, error) {
	if o.options == "" {
		if moderation.CheckPuzzle(ctx, r, true) != nil {
			return s.postChallenge(ctx, r) // the sender may still be allowed one that the bot makes
		}
		return channelview.AskAuthor(s.View.For(r.Scope), o.game.Name), s.checkRoom(r.Scope.Read(ctx), r.User)
	}
	reply, err := s.postChallenge(ctx, r)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok && !mistake.IsAboutAbuse() {
		mistake.Game, mistake.Draft = o.game.Name, o.options
	}
	return reply, err
}

// isAuthored reports whether a solo's starter wrote its answer.
func (s *Service) isAuthored(solo store.Solo) bool {
	return solo.Own && s.Rounds.Games.Named(round.Challenge, solo.Kind).Authored
}

// postsAt returns when the channel may first see a challenge.
func (s *Service) postsAt(challenge store.Solo) time.Time {
	if s.isAuthored(challenge) {
		return challenge.ActiveAt.Add(s.HeadStart)
	}
	return challenge.ActiveAt
}

// saveSolo stores a solo or a challenge, and leaves any author unranked in it.
func (s *Service) saveSolo(tx *store.Tx, solo store.Solo) error {
	if err := tx.SaveSolo(solo); err != nil || !s.isAuthored(solo) {
		return err
	}
	return tx.SpoilCasual(solo.ID, solo.Kind, solo.Starter, s.Now())
}

// showAuthor answers the author of a challenge with its board and its answer.
func (s *Service) showAuthor(ctx context.Context, sc *scope.Scope, solo store.Solo) (chat.Reply, error) {
	overviews, err := s.Rounds.SoloOverviews(ctx, sc, solo)
	if err != nil {
		return chat.Reply{}, err
	}
	return channelview.AuthorsCopy(s.View.For(sc), solo, overviews[0], HeadStart), nil
}

// checkAuthored returns a mistake if an author's challenge is not fit for the group, whose language may have changed since it was made.
func (s *Service) checkAuthored(ctx context.Context, sc *scope.Scope, solo store.Solo) error {
	position, startErr := s.Rounds.Games.Start(round.SoloRef(solo), solo.Puzzle)
	dictionary, err := sc.Words(ctx)
	if err := errors.Join(startErr, err); err != nil {
		return err
	}
	subject := position.Subject()
	typed := append([]string{subject.Title}, slices.Concat(subject.Solutions...)...)
	if abuse.In(dictionary.Language()).TitledList(subject.Title, typed[1:]) || words.HasOffensive(dictionary.Lexicon, strings.Join(typed, " ")) {
		return reason.Abusive()
	}
	for _, piece := range words.Split(strings.Join(typed, " ")) {
		if word, err := dictionary.Word(piece); err == nil && dictionary.Denied(word) {
			return reason.Mistake(reason.Reason{Code: "authored.denied", Word: word})
		}
	}
	return nil
}
