package play

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// maxTries bounds the puzzles that are made in search of one that spoils no other.
func maxTries(game *rules.Set, setup rules.Setup) int {
	switch {
	case !setup.Own:
		return 5
	case game.Authored: // a member gives only the answer, so the puzzle may be like a live one by chance
		return 2
	}
	return 1
}

// order is a game that a player has asked for.
type order struct {
	mode round.Mode
	game *rules.Set
	// command is what follows /play up to the options, such as "solo hunt".
	command, options string
}

// Prefix returns what stands between /play and a game's name to choose a mode.
func Prefix(mode round.Mode) string {
	return map[round.Mode]string{round.Solo: "solo ", round.Challenge: "challenge "}[mode]
}

// readOrder reads the name of one of a mode's games and its options.
func (s *Service) readOrder(mode round.Mode, text string) (order, error) {
	prefix := Prefix(mode)
	name, options := chat.SplitCommand(text)
	name = strings.Join(words.Split(name), "")
	if game := s.Rounds.Games.Named(mode, name); game != nil {
		return order{mode, game, prefix + name, options}, nil
	}
	names := s.Rounds.Games.Names(mode)
	if mode == round.Channel {
		if s.Rounds.Games.Named(round.Solo, name) != nil {
			return order{}, reason.Mistake(reason.Reason{Code: "play.only_private", Typed: name, Fix: action.Play.With("solo", text)})
		}
		fix := reason.FixName(action.Play, name, options, append(names, "stop", "solo", "challenge", "night"))
		return order{}, reason.Mistake(reason.Reason{Code: "play.no_such_game", Typed: cmp.Or(name, text), Fix: fix})
	}
	which := reason.Reason{Code: "play.which_puzzle"}
	if nearest := reason.Nearest(name, names); nearest != "" {
		which.Fix = action.Play.With(prefix+nearest, options)
	}
	if s.Rounds.Games.Named(round.Channel, name) != nil {
		text = options
	}
	for _, name := range names {
		which.Choices = append(which.Choices, chat.Option{Label: "/play " + prefix + name, Action: action.Play.With(prefix+name, text)})
	}
	return order{}, reason.Mistake(which)
}

// made is a new puzzle, with an id for its round.
type made struct {
	rules.Setup
	id, language string
	terms        rules.Terms
}

// make returns a puzzle that spoils no live one and is fit to post. The salt sets it apart from any other made at that instant.
func (s *Service) make(ctx context.Context, sc *scope.Scope, o order, salt string) (made, error) {
	dictionary, err := sc.Words(ctx)
	if err != nil {
		return made{}, err
	}
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, s.Secret, s.Now().UnixNano(), salt))))
	for try := 1; ; try++ {
		setup, err := fair.SearchText(ctx, s.Processors, sc.Group, o.options, func(ctx context.Context) (rules.Setup, error) {
			return o.game.Make(ctx, dictionary.Lexicon, rules.Order{Command: o.command, Options: o.options, Random: random})
		})
		if err != nil {
			return made{}, err
		}
		position, err := o.game.Start(setup.Puzzle)
		if err != nil {
			return made{}, err
		}
		// A player's own solo is shown to nobody else.
		if o.mode != round.Solo || !setup.Own {
			err = checkAbuse(dictionary.Language(), position)
		}
		if err == nil {
			err = s.Guard.CheckNewRound(ctx, sc, o.mode, o.command, position, setup.Own)
		}
		if !reason.IsMistake(err) || try >= maxTries(o.game, setup) {
			return made{setup, strconv.FormatUint(random.Uint64(), 36), dictionary.Code, position.Terms()}, err
		}
	}
}

// checkAbuse returns a mistake if a puzzle's ends or tiles read as abuse.
func checkAbuse(language string, position rules.Position) error {
	if judge, subject := abuse.In(language), position.Subject(); judge.Words(subject.Ends...) || judge.Board(subject.Tiles) {
		return reason.Abusive()
	}
	return nil
}
