package bot

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/hunt"
	"github.com/wordbot/wordbot/bot/internal/game/race"
	"github.com/wordbot/wordbot/bot/internal/game/relay"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/say"
)

// games is the one list of the games that a channel can play.
func games() []game.Game { return []game.Game{race.Game{}, relay.Game{}, hunt.Game{}} }

func gameNames() []string {
	var names []string
	for _, g := range games() {
		names = append(names, g.Name())
	}
	return names
}

func (b *Bot) playCommand(ctx context.Context, c call) (chat.Reply, error) {
	id, _, tagged := say.CutTag(c.Text, play.TagName)
	switch {
	case tagged || c.Text == "":
		return b.play.Show(ctx, c.Request, id)
	case strings.EqualFold(c.Text, "stop"):
		return b.play.Stop(ctx, c.Request, func() (bool, error) { return b.isAdmin(ctx, c) })
	}
	return b.play.Start(ctx, c.Request, c.rights)
}

// completePlay suggests the games, and once one is named, its usual options.
func completePlay(typed string) []string {
	name, _ := chat.SplitCommand(typed)
	for _, g := range games() {
		if g.Name() == name {
			suggestions := []string{name}
			for _, options := range g.Examples() {
				suggestions = append(suggestions, name+" "+options)
			}
			return startingWith(suggestions...)(typed)
		}
	}
	return startingWith(append(gameNames(), "stop")...)(typed)
}
