package play

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// maxTries bounds the puzzles that are made in search of one that spoils no other.
const maxTries = 5

// Start answers /play with the name of a game and its options.
func (s *Service) Start(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	name, options := chat.SplitCommand(r.Text)
	name = strings.Join(words.Split(name), "")
	kind, known := s.Rounds.Games.Named(round.Channel, name).(rules.OnRequest)
	if !known {
		fix := reason.FixName("/play ", name, options, append(s.Rounds.Games.Names(round.Channel), "stop"))
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "play.no_such_game", Typed: cmp.Or(name, r.Text), Fix: fix})
	}
	if current, err := s.holder(ctx, r); err != nil {
		return chat.Reply{}, err
	} else if current != nil {
		return s.View.AlreadyPlaying(*current), nil
	}
	game, err := s.make(ctx, r, kind, options)
	if err != nil {
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "play.cannot_post", Cause: &why})
	}
	var rival *store.Game
	err = s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		rival, err = s.begin(tx, r, game)
		return err
	})
	if rival != nil {
		return s.View.AlreadyPlaying(*rival), err
	}
	return s.View.Starting(game), err
}

// holder returns the game that holds a request's channel, or nil. It ends one whose
// time is up, since a timer that is late or failing must not hold up the channel.
func (s *Service) holder(ctx context.Context, r chat.Request) (*store.Game, error) {
	g, err := running(s.Store.Read(ctx, r.Group), r)
	if g == nil {
		return nil, err
	}
	if clock, err := s.Rounds.Clock(ctx, r.Group, g.ID); err != nil || !clock.OverAt(s.Now()) {
		return g, err
	}
	return nil, s.Rounds.End(ctx, r.Group, g.ID, store.Running)
}

// make returns a game that has yet to be stored.
func (s *Service) make(ctx context.Context, r chat.Request, kind rules.OnRequest, options string) (round.Clock, error) {
	db := s.Store.Read(ctx, r.Group)
	dictionary, err := s.Words.For(db)
	if err != nil {
		return round.Clock{}, err
	}
	previous, err := db.LatestGame(r.Channel)
	if err != nil {
		return round.Clock{}, err
	}
	seed := fmt.Sprintln(s.Secret, r.Channel, s.Now().UnixNano(), cmp.Or(previous, &store.Game{}).ID)
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))
	for try := 1; ; try++ {
		setup, err := fair.SearchText(ctx, s.Processors, r.Group, options, func(ctx context.Context) (rules.Setup, error) {
			return kind.Make(ctx, dictionary.Lexicon, random, options)
		})
		if err != nil {
			return round.Clock{}, err
		}
		position, err := kind.Start(setup.Puzzle)
		if err != nil {
			return round.Clock{}, err
		}
		own := setup.Options.Own != ""
		if err := s.Guard.CheckNewGame(ctx, r.Group, kind.Name(), position); err != nil {
			if own || try == maxTries || !reason.IsMistake(err) {
				return round.Clock{}, err
			}
			continue
		}
		return round.Clock{Terms: position.Terms(), Game: store.Game{
			ID: strconv.FormatUint(random.Uint64(), 36), Channel: r.Channel, Kind: kind.Name(),
			Puzzle: setup.Puzzle, Options: setup.Options.String(), Own: own, Starter: r.User,
		}}, nil
	}
}

// begin stores a game, unless a rival has taken the channel meanwhile.
func (s *Service) begin(tx *store.Tx, r chat.Request, game round.Clock) (rival *store.Game, err error) {
	now := s.Now()
	if fresh, err := tx.FirstSight(r.Event, now); !fresh {
		return nil, err
	}
	if rival, err := running(tx.Reader, r); err != nil || rival != nil {
		return rival, err
	}
	previous, err := tx.LatestGame(r.Channel)
	if err != nil {
		return nil, err
	}
	game.Number = cmp.Or(previous, &store.Game{}).Number + 1
	game.CreatedAt, game.StartsAt = now, now.Add(game.Terms.Countdown)
	return nil, errors.Join(tx.AddGame(game.Game), tx.SaveName(r.User, r.Name),
		tx.SaveSeat(game.ID, r.User, store.Seat{ActiveAt: now}), tx.Wake(store.GameTask, game.ID, now))
}
