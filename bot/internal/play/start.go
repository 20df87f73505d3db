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
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Start answers /play with the name of a game and its options.
func (s *Service) Start(ctx context.Context, r chat.Request, rights chat.Rights) (reply chat.Reply, err error) {
	name, options := chat.SplitCommand(r.Text)
	kind := s.named(name)
	if kind == nil {
		return reply, &say.MistakeError{Blocks: append([]chat.Block{say.Text("There is no game called {}.", say.Quote(name))}, s.menu()...)}
	}
	view := s.Store.Read(ctx, r.Group)
	if g, err := s.running(view, r); err != nil || g != nil && !g.timeIsUp(g.now) {
		return pointTo(g), err
	}
	g, err := s.prepare(ctx, view, r, kind, options)
	if err != nil {
		return reply, err
	}
	if lacking, ok := errors.AsType[*chat.ChannelError](rights.CheckPosting(ctx)); ok {
		return reply, say.Mistake("No game was started. {}", chat.Plain(lacking.Reason))
	}
	err = s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		reply, err = s.begin(tx, r, g)
		return err
	})
	return reply, err
}

func pointTo(g *session) chat.Reply {
	if g == nil {
		return chat.Reply{}
	}
	return chat.Private(
		say.Text("A {} that {} started is being played here. Join in with {}, or wait for it to end.",
			chat.Plain(g.Kind), say.Player(g.Starter), chat.Usage("/guess WORD")),
		chat.Buttons{g.playButton("Join the " + g.Kind)},
	)
}

// prepare makes a game's puzzle, which takes too long for a transaction.
func (s *Service) prepare(ctx context.Context, view store.Reader, r chat.Request, kind game.Game, options string) (*session, error) {
	dictionary, err := s.Words.For(view)
	if err != nil {
		return nil, err
	}
	previous, err := view.LatestGame(r.Channel)
	if err != nil {
		return nil, err
	}
	seed := fmt.Sprintln(s.Secret, r.Channel, s.Now().UnixNano(), cmp.Or(previous, &store.Game{}).ID)
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))
	const tries = 5
	for range tries {
		setup, err := kind.Make(ctx, dictionary.Lexicon, random, options)
		if err != nil {
			return nil, err
		}
		match, err := kind.Resume(dictionary.Lexicon, setup.Puzzle, nil)
		if err != nil {
			return nil, err
		}
		own := setup.Options.Own != ""
		if spoils, err := s.SpoilsDaily(view, match.Subject()); err != nil || !spoils {
			return &session{match: match, Game: &store.Game{
				ID: strconv.FormatUint(random.Uint64(), 36), Channel: r.Channel, Kind: kind.Name(),
				Puzzle: setup.Puzzle, Options: setup.Options.String(), Own: own, Starter: r.User,
			}}, err
		}
		if own {
			break
		}
	}
	return nil, say.Mistake("That puzzle is too close to today's daily, and would spoil it. Try {}", chat.Usage("/play "+kind.Name()))
}

func (s *Service) begin(tx *store.Tx, r chat.Request, g *session) (chat.Reply, error) {
	now, rules := s.Now(), g.match.Rules()
	reply := chat.Reply{Replace: true, Blocks: []chat.Block{say.Text("Your {} is starting in the channel.", chat.Plain(strings.ToLower(rules.Title)))}}
	if fresh, err := tx.FirstSight(r.Event, now); !fresh {
		return reply, err
	}
	current, err := s.running(tx.Reader, r)
	if err != nil || current != nil && !current.timeIsUp(now) {
		return pointTo(current), err
	}
	// Its timer is late or failing, which must not hold up the channel.
	if current != nil {
		current.tx = tx
		if err := current.endOnTime(); err != nil {
			return reply, err
		}
	}
	previous, err := tx.LatestGame(r.Channel)
	if err != nil {
		return reply, err
	}
	g.Number = cmp.Or(previous, &store.Game{}).Number + 1
	g.CreatedAt, g.StartsAt = now, now.Add(rules.Countdown)
	return reply, errors.Join(tx.AddGame(*g.Game), tx.SaveSeat(g.ID, r.User, store.Seat{}), tx.Wake(store.GameTask, g.ID, now))
}
