package bot

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
)

func (b *Bot) playCommand(ctx context.Context, c call) (chat.Reply, error) {
	ref, _, err := b.rounds.Games.CutRef(c.Text)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case ref != round.Ref{}:
		return b.openRound(ctx, c.Request, ref)
	case c.Text == "":
		return b.play.Show(ctx, c.Request)
	case strings.EqualFold(strings.Join(words.Split(c.Text), " "), "stop"):
		return b.play.Stop(ctx, c.Request, func() (bool, error) { return b.isAdmin(ctx, c) })
	}
	return b.play.Start(ctx, c.Request, c.rights)
}

// completePlay suggests the games, and once one is named, its usual options.
func completePlay(typed string) []string {
	name, _ := chat.SplitCommand(typed)
	game, named := gameRules().Named(round.Channel, name).(rules.OnRequest)
	if !named {
		return startingWith(append(gameRules().Names(round.Channel), "stop")...)(typed)
	}
	suggestions := []string{name}
	for _, options := range game.Examples() {
		suggestions = append(suggestions, name+" "+options)
	}
	return startingWith(suggestions...)(typed)
}
