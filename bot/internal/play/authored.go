package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// HeadStart is how long an author has their board before the channel gets it.
const HeadStart = 2 * time.Second

// isAuthored reports whether a solo's starter wrote its answer.
func (s *Service) isAuthored(solo store.Solo) bool {
	return solo.Own && s.Rounds.Games.Named(round.Challenge, solo.Kind).Authored
}

// showAuthor answers the author of a challenge with its board and its answer.
func (s *Service) showAuthor(ctx context.Context, sc *scope.Scope, solo store.Solo) (chat.Reply, error) {
	overviews, err := s.Rounds.SoloOverviews(ctx, sc, solo)
	if err != nil {
		return chat.Reply{}, err
	}
	return channelview.AuthorsCopy(s.View.For(sc), solo, overviews[0]), nil
}

// checkDenied returns a mistake if an author's title or answer holds a word that the group has denied.
func checkDenied(dictionary words.Dictionary, subject rules.Subject) error {
	for _, typed := range append(words.Split(subject.Title), slices.Concat(subject.Solutions...)...) {
		if word, err := dictionary.Word(typed); err == nil && dictionary.Denied(word) {
			return reason.Mistake(reason.Reason{Code: "authored.denied", Word: word})
		}
	}
	return nil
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
	if dictionary.Abusive(typed...) || words.HasOffensive(dictionary.Lexicon, strings.Join(typed, " ")) {
		return reason.Abusive()
	}
	return checkDenied(dictionary, subject)
}
