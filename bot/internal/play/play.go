// Package play runs games in channels: one at a time in each, with its clock,
// its moves and its messages. It names no game.
package play

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// TagName names the tag by which a button points at its own game.
const TagName = "game"

// afterglow is how long a game's players are told that it is over.
const afterglow = time.Minute

// Service is safe for concurrent use. Its methods take a request whose Text
// follows the command and subcommand, and their errors may be for the player.
type Service struct {
	Store  *store.Store
	Words  *words.Shelf
	Outbox *outbox.Outbox
	Now    func() time.Time
	Log    *slog.Logger
	Games  []game.Game
	// Secret keeps anybody from working out a puzzle ahead.
	Secret        string
	ThreadGuesses bool
	// SpoilsDaily reports whether a game would give away a live daily.
	SpoilsDaily func(db store.Reader, subject game.Subject) (bool, error)
}

func (s *Service) named(name string) game.Game {
	if i := slices.IndexFunc(s.Games, func(g game.Game) bool { return g.Name() == name }); i >= 0 {
		return s.Games[i]
	}
	return nil
}

// locate returns the last game of a request's thread or channel, or nil.
func locate(db store.Reader, r chat.Request) (*store.Game, error) {
	var inThread *store.Game
	if r.Thread != "" {
		var err error
		if inThread, err = db.GameOfMessage(r.Thread); err != nil || inThread != nil && inThread.Ending == store.Running {
			return inThread, err
		}
	}
	if inChannel, err := db.LatestGame(r.Channel); err != nil || inChannel != nil {
		return inChannel, err
	}
	return inThread, nil
}

// running returns the game of a request's thread or channel that has not been ended, or nil.
func (s *Service) running(db store.Reader, r chat.Request) (*session, error) {
	g, err := locate(db, r)
	if g == nil || g.Ending != store.Running {
		return nil, err
	}
	return s.resume(db, g)
}

// byID returns the game that a button names.
func (s *Service) byID(db store.Reader, id string) (*session, error) {
	g, err := db.Game(id)
	if err != nil {
		return nil, err
	}
	if g == nil {
		return nil, say.Mistake("That game is over. {} starts another.", chat.Usage("/play"))
	}
	return s.resume(db, g)
}

func (s *Service) resume(db store.Reader, g *store.Game) (*session, error) {
	dictionary, err := s.Words.For(db)
	if err != nil {
		return nil, err
	}
	moves, err := db.Moves(g.ID)
	if err != nil {
		return nil, err
	}
	return s.replay(db, g, dictionary.Lexicon, moves)
}

func (s *Service) replay(db store.Reader, g *store.Game, lex *lexicon.Lexicon, moves []game.Move) (*session, error) {
	kind := s.named(g.Kind)
	if kind == nil {
		return nil, fmt.Errorf("game %s is a %q, which this release does not have", g.ID, g.Kind)
	}
	match, err := kind.Resume(lex, g.Puzzle, moves)
	if err != nil {
		return nil, fmt.Errorf("resume game %s: %w", g.ID, err)
	}
	return &session{Game: g, db: db, now: s.Now(), kind: kind, lex: lex, moves: moves, match: match}, nil
}

// Nearby is the game that a move with no tag could be meant for.
type Nearby struct {
	ID, Name string
	Joined   bool
}

// Tag points a command at the game.
func (n Nearby) Tag() string { return say.Tag(TagName, n.ID) }

// Nearby returns the running game where a request was made, or one that its
// sender played until a moment ago, or nil.
func (s *Service) Nearby(ctx context.Context, r chat.Request) (*Nearby, error) {
	view := s.Store.Read(ctx, r.Group)
	g, err := locate(view, r)
	if g == nil {
		return nil, err
	}
	seat, err := view.Seat(g.ID, r.User)
	if g.Ending != store.Running && (seat == nil || s.Now().Sub(g.EndedAt) > afterglow) {
		return nil, err
	}
	return &Nearby{g.ID, g.Kind, seat != nil}, err
}

// Guard returns a mistake if a solver's answer about subject would spoil a game
// that is being played in any of the group's channels.
func (s *Service) Guard(db store.Reader, lex *lexicon.Lexicon, subject game.Subject) error {
	games, err := db.RunningGames()
	for _, stored := range games {
		// The subject needs no moves, so only a game that matches has them read.
		if g, err := s.replay(db, &stored, lex, nil); err != nil || !subject.Spoils(g.match.Subject()) {
			continue
		}
		g, err := s.resume(db, &stored)
		if err != nil {
			return err
		}
		if !g.timeIsUp(g.now) {
			return say.Mistake("That would give away a {} that is being played. Ask again when it has ended, {} at the latest.",
				chat.Plain(g.Kind), chat.Moment{At: g.match.Deadline(g.StartsAt), Relative: true})
		}
	}
	return err
}

// forUpdate is byID within a transaction.
func (s *Service) forUpdate(tx *store.Tx, id string) (*session, error) {
	g, err := s.byID(tx.Reader, id)
	if err == nil {
		g.tx = tx
	}
	return g, err
}
