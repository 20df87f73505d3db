package discord

import (
	"slices"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestGroupsAreListedOverPages(t *testing.T) {
	r := newRig(t, fakediscord.Options{Guilds: 401}, Options{})
	groups, err := r.adapter.Groups(r.ctx)
	r.must(err)
	if len(groups) != 401 || !slices.Contains(groups, platform.ID(fakediscord.Actor{Guild: 400}.GuildID())) {
		t.Errorf("got %d groups", len(groups))
	}
}

func TestOnlyWordbotsOwnCommandsShowAnEarlierRun(t *testing.T) {
	r := newRig(t, fakediscord.Options{EntryPoint: true}, Options{})
	id, err := r.adapter.Application(r.ctx)
	r.must(err)
	for i, commands := range [][]chat.Command{r.bot.Commands(), bot.Commands()} {
		r.must(r.adapter.overwrite(r.ctx, commands, nil))
		if has, err := r.adapter.HasCommands(r.ctx, id); err != nil || has != (i == 1) {
			t.Errorf("with list %d: got %v, %v", i, has, err)
		}
	}
}
