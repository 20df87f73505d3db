package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	editEvery = 3 * time.Second
	// resultLife is how long a result is tried for. It is well within the life
	// of a post's record, which is what keeps a result from going out twice.
	resultLife = 5 * 24 * time.Hour
)

// Work is the [timer.Work] of a game's task. It ends the game when its time is
// up, and brings the channel's messages in line with it.
func (s *Service) Work(ctx context.Context, task store.Task) (time.Time, error) {
	view := s.Store.View(ctx, task.Group)
	g, err := s.byID(view, task.Subject)
	if err != nil {
		return time.Time{}, err
	}
	end, _ := g.endsAt()
	end = end.Add(transit)
	if g.Ending == store.Running && !g.now.Before(end) {
		return g.now, s.conclude(ctx, task.Group, g.ID, store.Running)
	}
	if g.Ending == store.Abandoned {
		return time.Time{}, nil
	}
	p := publisher{s, g}
	next, err := p.publish(ctx)
	if _, lost := errors.AsType[*chat.ChannelError](err); lost {
		s.Log.Warn("a game's channel cannot be posted in", "group", task.Group, "error", err)
		return time.Time{}, s.conclude(ctx, task.Group, g.ID, store.Abandoned)
	}
	if g.Ending != store.Running {
		if err != nil && g.now.Sub(g.EndedAt) > resultLife {
			return time.Time{}, nil
		}
		return next, err
	}
	if busy, ok := errors.AsType[*chat.BusyError](err); ok && g.now.Add(busy.RetryAfter).After(end) {
		return end, nil
	}
	if next.IsZero() || next.After(end) {
		next = end
	}
	return next, err
}

// publisher sends what a game's channel has yet to see.
type publisher struct {
	*Service
	g *session
}

// publish returns when there will be more to send, or the zero time.
func (p publisher) publish(ctx context.Context) (time.Time, error) {
	g := p.g
	if g.Ending == store.Running {
		if err := p.open(ctx); err != nil || !g.Revealed {
			return g.StartsAt, err
		}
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

func (p publisher) message(name string, due time.Time, reply chat.Reply) outbox.Message {
	return outbox.Message{Group: p.g.tx.Group(), Channel: p.g.Channel, Name: "game/" + p.g.ID + "/" + name, Game: p.g.ID, DueAt: due, Reply: reply}
}

func (p publisher) saveShown(ctx context.Context) error {
	return p.Store.Update(ctx, p.g.tx.Group(), func(tx *store.Tx) error { return tx.SetShown(p.g.ID, p.g.Shown) })
}

// open posts the start message, and puts the puzzle in it when the countdown is over.
func (p publisher) open(ctx context.Context) error {
	g, rules := p.g, p.g.match.Rules()
	if g.Revealed {
		return nil
	}
	start := p.message("start", g.StartsAt.Add(-rules.Countdown), p.startMessage(rules.Countdown == 0))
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
		if line := then.Announce(); line != nil {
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
	earlier, err := g.tx.Post(board.Name)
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
