package play

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

const (
	// A post is out of reach once buriedUnder messages follow it. The bot counts them every lookEvery.
	buriedUnder, lookEvery = 10, time.Minute
	// blindAge is when a post is taken to be out of reach, in a channel that the bot may not read.
	blindAge = 5 * time.Minute
)

// showProgress keeps the one post of a game that shows its moves up to date, and renews it
// when it is out of reach or gone. It returns when to look again, or the zero time.
func (p *publisher) showProgress(ctx context.Context) (time.Time, error) {
	current, currentErr := p.currentPost(ctx)
	successor, successorErr := p.sc.Read(ctx).Post(postName(p.game.ID, strconv.Itoa(p.game.Renewals)))
	if err := errors.Join(currentErr, successorErr); err != nil {
		return time.Time{}, err
	}
	running, digest := p.game.Ending == store.Running, digestOf(p.progress())
	changed := digest != p.game.Scoreboard && (p.game.Moves > 0 || !running)
	if next := p.game.ScoredAt.Add(round.ScoreEvery); changed && running && p.now.Before(next) {
		return next, nil
	}
	looks := running && !p.now.Before(current.lookAfter(p.game.ScoredAt))
	renews := successor != nil || looks && p.isBuried(ctx, current)
	if changed && !renews {
		err := p.edit(ctx, current.name, p.progress())
		if err != nil && !errors.Is(err, chat.ErrMessageGone) {
			return time.Time{}, err
		}
		renews = err != nil && running
	}
	var err error
	if renews {
		current, err = p.renew(ctx, current, successor != nil)
	}
	if err == nil && (changed || looks || renews) {
		p.game.Scoreboard, p.game.ScoredAt = digestOf(p.progress()), p.now
		err = p.saveShown(ctx)
	}
	if !running {
		return time.Time{}, err
	}
	return current.lookAfter(p.now), err
}

func (p *publisher) progress() chat.Reply {
	if p.game.Ending == store.Running {
		return p.puzzle()
	}
	return channelview.Ended(p.v, p.game)
}

// gamePost is one of a game's posts, with its name within the game.
type gamePost struct {
	name string
	store.Post
}

// lookAfter returns the first time after t at which to see whether the post is buried.
func (g gamePost) lookAfter(t time.Time) time.Time {
	if t.Before(g.TriedAt) {
		t = g.TriedAt
	}
	return g.TriedAt.Add(t.Sub(g.TriedAt).Truncate(lookEvery) + lookEvery)
}

// currentPost returns the post that shows the game. Those that renew the first are numbered from 0.
func (p *publisher) currentPost(ctx context.Context) (g gamePost, _ error) {
	names := []string{"puzzle", "start"}
	if p.game.Renewals > 0 {
		names = []string{strconv.Itoa(p.game.Renewals - 1)}
	}
	for _, g.name = range names {
		post, err := p.sc.Read(ctx).Post(postName(p.game.ID, g.name))
		g.Post = *cmp.Or(post, &store.Post{TriedAt: p.game.StartsAt})
		if post != nil || err != nil {
			return g, err
		}
	}
	return g, nil
}

// isBuried is false if the platform cannot say just now, since the next look comes soon.
func (p *publisher) isBuried(ctx context.Context, post gamePost) bool {
	count, err := 0, chat.ErrNoHistory
	if post.Message != "" {
		count, err = p.Outbox.CountAfter(ctx, chat.Place{Group: p.sc.Group, Channel: p.game.Channel}, post.Message, buriedUnder)
	}
	return count >= buriedUnder || errors.Is(err, chat.ErrNoHistory) && p.now.Sub(post.TriedAt) >= blindAge
}

// renew posts the game afresh and cuts the former post to a line. It can be cut short anywhere and resumed.
func (p *publisher) renew(ctx context.Context, former gamePost, resumed bool) (gamePost, error) {
	name, moved := strconv.Itoa(p.game.Renewals), channelview.Moved(p.v, p.game, p.threads())
	p.game.Renewals++
	post, err := p.Outbox.Send(ctx, p.message(name, p.now, p.progress()))
	if err == nil && resumed { // what an earlier try posted may be out of date
		err = p.edit(ctx, name, p.progress())
	}
	if err == nil || errors.Is(err, chat.ErrMessageGone) {
		err = p.edit(ctx, former.name, moved)
	}
	if errors.Is(err, chat.ErrMessageGone) {
		err = nil
	}
	return gamePost{name, post}, err
}

func (p *publisher) edit(ctx context.Context, name string, reply chat.Reply) error {
	reply.Changing = true
	return p.Outbox.Edit(ctx, p.message(name, p.now, reply))
}
