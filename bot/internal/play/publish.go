package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	editEvery = 3 * time.Second
	// A start message that is later than startSlack takes the game's clock with
	// it, for as long as startPatience.
	startSlack, startPatience = 3 * time.Second, 2 * time.Minute
)

// publisher sends what a game's channel has yet to see.
type publisher struct {
	*Service
	g *session
}

// publish returns when there will be more to send, or the zero time.
func (p publisher) publish(ctx context.Context) (time.Time, error) {
	g := p.g
	if err := p.open(ctx); err != nil || !g.Revealed {
		return g.StartsAt, err
	}
	if err := p.announce(ctx); err != nil {
		return time.Time{}, err
	}
	if g.Ending != store.Running {
		if _, err := p.Outbox.Send(ctx, p.message("result", g.EndedAt, g.resultMessage())); err != nil || g.Scoreboard == "" {
			return time.Time{}, err
		}
	}
	return p.score(ctx)
}

func (p publisher) postName(name string) string { return "game/" + p.g.ID + "/" + name }

func (p publisher) message(name string, due time.Time, reply chat.Reply) outbox.Message {
	return outbox.Message{Group: p.g.db.Group(), Channel: p.g.Channel, Name: p.postName(name), Game: p.g.ID, DueAt: due, Reply: reply}
}

func (p publisher) saveShown(ctx context.Context) error {
	return p.Store.Update(ctx, p.g.db.Group(), func(tx *store.Tx) error { return tx.SetShown(p.g.ID, p.g.Shown) })
}

// postponeUnseen starts the countdown again if the channel has yet to hear of the game.
func (p publisher) postponeUnseen(ctx context.Context) error {
	g := p.g
	startsAt := g.now.Add(g.match.Rules().Countdown)
	if g.Ending != store.Running || g.Revealed || len(g.moves) > 0 || startsAt.Sub(g.StartsAt) <= startSlack || g.now.Sub(g.CreatedAt) > startPatience {
		return nil
	}
	if post, err := g.db.Post(p.postName("start")); err != nil || post != nil && post.Sent {
		return err
	}
	err := p.Store.Update(ctx, g.db.Group(), func(tx *store.Tx) error { return tx.Postpone(g.ID, startsAt) })
	if err != nil {
		return err
	}
	stored, err := g.db.Game(g.ID)
	if stored != nil {
		g.Game = stored
	}
	return err
}

// open posts the start message, and puts the puzzle in it when the countdown is over.
func (p publisher) open(ctx context.Context) error {
	g, rules := p.g, p.g.match.Rules()
	if g.Revealed {
		return nil
	}
	start := p.message("start", g.CreatedAt, p.startMessage(rules.Countdown == 0))
	if g.Ending != store.Running {
		// No countdown is left standing for a game that ended before it was shown.
		start.Reply = g.calledOff()
		if err := p.Outbox.Edit(ctx, start); err != nil && !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
		g.Revealed = true
		return p.saveShown(ctx)
	}
	post, err := p.Outbox.Send(ctx, start)
	if err != nil || g.now.Before(g.StartsAt) {
		return err
	}
	if rules.Countdown > 0 {
		start.Reply = p.startMessage(true)
		if err = p.Outbox.Edit(ctx, start); errors.Is(err, chat.ErrMessageGone) {
			post, err = p.Outbox.Send(ctx, p.message("puzzle", g.StartsAt, start.Reply))
		}
		if err != nil {
			return err
		}
	}
	if p.ThreadGuesses && rules.Open {
		// The game can be played without its thread.
		if err := p.Outbox.OpenThread(ctx, start, post.Message, rules.Title); err != nil {
			p.Log.Warn("a game's thread could not be opened", "group", start.Group, "error", err)
		}
	}
	g.Revealed = true
	return p.saveShown(ctx)
}

// announce posts the lines of the moves that have had none, in order.
func (p publisher) announce(ctx context.Context) error {
	g := p.g
	for g.match.Rules().Announces && g.Announced < len(g.moves) {
		then, err := g.kind.Resume(g.lex, g.Puzzle, g.moves[:g.Announced+1])
		if err != nil {
			return err
		}
		if line := then.Announce(); line != nil && !g.continues(g.Announced) {
			if _, err := p.Outbox.Send(ctx, p.message(strconv.Itoa(g.Announced), g.moves[g.Announced].At, chat.Public(line...))); err != nil {
				return err
			}
		}
		g.Announced++
		if err := p.saveShown(ctx); err != nil {
			return err
		}
	}
	return nil
}

// continues reports whether move i is followed by another word of the same guess,
// whose line will show both.
func (g *session) continues(i int) bool {
	if i+1 == len(g.moves) {
		return false
	}
	move, next := g.moves[i], g.moves[i+1]
	return move.Verb == game.Guess && next.Verb == game.Guess && next.Player == move.Player && next.At.Equal(move.At)
}

// score posts or edits the scoreboard if it has changed, or returns when it may.
func (p publisher) score(ctx context.Context) (time.Time, error) {
	g := p.g
	board := p.message("scores", g.now, g.scoreboard())
	digest := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, board.Reply.Blocks)))
	if len(board.Reply.Blocks) == 0 || digest == g.Scoreboard {
		return time.Time{}, nil
	}
	if next := g.ScoredAt.Add(editEvery); g.now.Before(next) {
		return next, nil
	}
	earlier, err := g.db.Post(board.Name)
	if err == nil && g.Scoreboard == "" {
		_, err = p.Outbox.Send(ctx, board)
	}
	// What an earlier try posted may be out of date.
	if err == nil && earlier != nil {
		err = p.Outbox.Edit(ctx, board)
	}
	if err != nil && !errors.Is(err, chat.ErrMessageGone) {
		return time.Time{}, err
	}
	g.Scoreboard, g.ScoredAt = digest, p.Now()
	return time.Time{}, p.saveShown(ctx)
}
