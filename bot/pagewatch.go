package bot

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// watch answers a [chat.Watching] request. It changes nothing, so a page that is
// left open does not draw the player's moves in chat to its round.
func (b *Bot) watch(ctx context.Context, c call) (chat.Reply, error) {
	ref, _, err := b.rounds.Games.CutRef(c.Text)
	if err != nil {
		return chat.Reply{}, err
	} else if ref == (round.Ref{}) {
		return b.listPuzzles(ctx, c.Request)
	}
	p, err := b.rounds.Peek(ctx, c.Request, ref)
	reply, err := b.position(ctx, c.Group, p, err)
	if err == nil && p.Mode == round.Channel && p.Game.Revealed {
		reply.Play.Standings, err = b.standingsOf(ctx, c.Group, p.ID)
	}
	return reply, err
}

func (b *Bot) standingsOf(ctx context.Context, group chat.ID, game string) ([]chat.Block, error) {
	told, err := b.rounds.Broadcast(ctx, group, game)
	if err != nil {
		return nil, err
	}
	ended := told.Ending != store.Running
	var night []chat.Block
	if ended {
		err = b.guard.ClearResult(ctx, group, &told.Overview)
	}
	if err == nil && ended && told.Night.ID != "" {
		night, err = b.play.AfterRound(ctx, group, told.Game)
	}
	return append(night, b.view(group).Standings(told, ended)...), err
}

func (b *Bot) listPuzzles(ctx context.Context, r chat.Request) (chat.Reply, error) {
	puzzles, err := b.daily.Puzzles(ctx, r)
	if err == nil {
		puzzles.Solo, err = b.play.UnfinishedSolo(ctx, r)
	}
	if puzzles.InChannel = r.Channel != "" && !r.Group.IsPersonal(); puzzles.InChannel {
		var channelErr error
		puzzles.Running, puzzles.Challenges, channelErr = b.play.InChannel(ctx, r)
		err = errors.Join(err, channelErr)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return b.view(r.Group).Puzzles(puzzles), nil
}
