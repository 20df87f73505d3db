// Package daily runs each group's daily puzzles: their calendar, their post,
// the players' attempts, streaks and rankings.
package daily

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/dailyhunt"
	"github.com/wordbot/wordbot/bot/internal/game/dailyladder"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// grace is how long an attempt that was begun may go on after its puzzle closes.
const grace = 15 * time.Minute

// Service is safe for concurrent use. Its methods take a request whose Text
// follows the command and subcommand, and their errors may be for the player.
type Service struct {
	Store  *store.Store
	Words  *words.Shelf
	Outbox *outbox.Outbox
	Now    func() time.Time
	// Secret keeps anybody from working out a group's puzzles ahead.
	Secret string

	// Days are made one at a time, which leaves the other processors to commands.
	making sync.Mutex
}

func puzzlesOf(lex *lexicon.Lexicon, day *store.Day) []game.Daily {
	return []game.Daily{dailyladder.New(lex, day.Ladder), dailyhunt.New(lex, day.Hunt)}
}

// Names lists the puzzles that each day has.
func Names() []string {
	var names []string
	for _, p := range puzzlesOf(nil, &store.Day{}) {
		names = append(names, p.Name())
	}
	return names
}

func named(puzzles []game.Daily, name string) game.Daily {
	return puzzles[slices.IndexFunc(puzzles, func(p game.Daily) bool { return p.Name() == name })]
}

// view returns a group's calendar as it stands, for reading.
func (s *Service) view(ctx context.Context, group chat.ID) (*today, error) {
	return s.load(s.Store.Read(ctx, group))
}

// update changes a group's dailies in one transaction. Puzzles take too long to
// make inside one, so if change needs a day that is not there, it is undone,
// the day is made, and change runs again.
func (s *Service) update(ctx context.Context, group chat.ID, change func(*today) error) error {
	for {
		err := s.Store.Update(ctx, group, func(tx *store.Tx) error {
			t, err := s.load(tx.Reader)
			if err != nil {
				return err
			}
			t.tx = tx
			return change(t)
		})
		missing, ok := errors.AsType[*notMadeError](err)
		if !ok {
			return err
		}
		if err := s.makeDay(ctx, group, missing.date); err != nil {
			return err
		}
	}
}

// answer is update for a change that has a reply, which counts only once it is committed.
func (s *Service) answer(ctx context.Context, group chat.ID, change func(*today) (chat.Reply, error)) (reply chat.Reply, err error) {
	err = s.update(ctx, group, func(t *today) (err error) {
		// Play shows that the bot is back, even if the event that said so was lost.
		if err := t.tx.MarkPresent(t.now); err != nil {
			return err
		}
		reply, err = change(t)
		return err
	})
	return reply, err
}
