package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

// publisher sends what a game's channel has yet to see.
type publisher struct {
	*Service
	sc   *scope.Scope
	v    *view.View
	game round.Broadcast
	now  time.Time
}

// publish returns when there will be more to send, or the zero time.
func (p *publisher) publish(ctx context.Context) (time.Time, error) {
	if err := p.reveal(ctx); err != nil || !p.game.Revealed {
		return p.game.StartsAt, err
	}
	if unseen := p.game.Ending == store.Stopped && p.game.EndedAt.Before(p.game.StartsAt); unseen && p.game.Night.ID != "" {
		return time.Time{}, nil // the night's podium follows
	}
	if p.game.Ending != store.Running {
		if err := p.Guard.ClearResult(ctx, p.sc, &p.game.Overview); err != nil {
			return time.Time{}, err
		}
		if _, err := p.Outbox.Send(ctx, p.message("result", p.game.EndedAt, channelview.Result(p.v, p.game))); err != nil {
			return time.Time{}, err
		}
	}
	if p.v.Look(p.game.Ref()).Progress != nil {
		return p.showProgress(ctx)
	}
	if p.game.Ending != store.Running && p.game.Scoreboard == "" {
		return time.Time{}, nil
	}
	return p.score(ctx)
}

func postName(gameID, name string) string { return "game/" + gameID + "/" + name }

func (p *publisher) message(name string, due time.Time, reply chat.Reply) outbox.Message {
	return outbox.Message{Group: p.sc.Group, Channel: p.game.Channel, Name: postName(p.game.ID, name), Game: p.game.ID, DueAt: due, Reply: reply}
}

func (p *publisher) saveShown(ctx context.Context) error {
	return p.sc.Update(ctx, func(tx *store.Tx) error { return tx.SetShown(p.game.ID, p.game.Shown) })
}

// reveal posts the start message, and puts the puzzle in it when the countdown is over.
func (p *publisher) reveal(ctx context.Context) (err error) {
	switch game := p.game; {
	case game.Revealed:
		return nil
	case game.Ending != store.Running:
		// No countdown is left standing for a game that ended before it was shown.
		if err = p.Outbox.Edit(ctx, p.message("start", game.CreatedAt, channelview.CalledOff(p.v, game))); errors.Is(err, chat.ErrMessageGone) {
			err = nil
		}
	case game.Terms.Countdown == 0 && game.Night.Round <= 1:
		err = p.postPuzzle(ctx, "start", game.CreatedAt)
	default:
		post, err := p.Outbox.Send(ctx, p.message("start", game.CreatedAt, channelview.Countdown(p.v, game)))
		if err != nil || p.now.Before(game.StartsAt) {
			return err
		}
		if err := p.replaceCountdown(ctx, post.Message); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	p.game.Revealed = true
	return p.saveShown(ctx)
}

func (p *publisher) takesThreadGuesses() bool { return p.ThreadGuesses && p.game.Terms.Open }

// threads describes the thread of the game's first post. Those that renew it have none.
func (p *publisher) threads() channelview.Threads {
	return channelview.Threads{TakeGuesses: p.takesThreadGuesses() && p.game.Renewals == 0, RefuseCommands: p.Outbox.ThreadsRefuseCommands(p.sc.Group.Platform())}
}

func (p *publisher) puzzle() chat.Reply { return channelview.Puzzle(p.v, p.game, p.threads()) }

func (p *publisher) replaceCountdown(ctx context.Context, countdown chat.MessageID) error {
	err := p.Outbox.Edit(ctx, p.message("start", p.game.CreatedAt, p.puzzle()))
	if errors.Is(err, chat.ErrMessageGone) {
		return p.postPuzzle(ctx, "puzzle", p.game.StartsAt)
	}
	if err == nil {
		p.openThread(ctx, countdown)
	}
	return err
}

func (p *publisher) postPuzzle(ctx context.Context, name string, due time.Time) error {
	post, err := p.Outbox.Send(ctx, p.message(name, due, p.puzzle()))
	if err == nil {
		p.openThread(ctx, post.Message)
	}
	return err
}

// openThread only logs a failure, since the game can be played without its thread.
func (p *publisher) openThread(ctx context.Context, head chat.MessageID) {
	if !p.takesThreadGuesses() {
		return
	}
	if err := p.Outbox.OpenThread(ctx, chat.Place{Group: p.sc.Group, Channel: p.game.Channel}, head, p.v.GameTitle(p.game.Clock)); err != nil {
		p.Log.Warn("a game's thread could not be opened", "group", p.sc.Group, "error", err)
	}
}

// score posts or edits the scoreboard if it has changed, or returns when it may.
func (p *publisher) score(ctx context.Context) (time.Time, error) {
	board := p.message("scores", p.now, channelview.Scoreboard(p.v, p.game))
	digest := digestOf(board.Reply)
	if len(board.Reply.Blocks) == 0 || digest == p.game.Scoreboard {
		return time.Time{}, nil
	}
	if next := p.game.ScoredAt.Add(round.ScoreEvery); p.now.Before(next) {
		return next, nil
	}
	if err := p.Outbox.Show(ctx, board); err != nil {
		return time.Time{}, err
	}
	p.game.Scoreboard, p.game.ScoredAt = digest, p.Now()
	return time.Time{}, p.saveShown(ctx)
}

func digestOf(reply chat.Reply) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, reply.Blocks)))
}
