package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// memberGap leaves most of the global limit to posts.
const memberGap = 200 * time.Millisecond

// HasLeft implements [chat.Adapter]. It asks, since the events about members take a privileged intent.
func (a *Adapter) HasLeft(ctx context.Context, group, user chat.ID) (bool, error) {
	err := a.api.Do(ctx, rest.Request{
		Method: http.MethodGet, Path: "/guilds/" + group.Native() + "/members/" + user.Native(),
		Bucket: "members", Spacing: memberGap, Patience: memberGap,
	})
	if code := rest.Refusal(err).Code; code == discordgo.ErrCodeUnknownMember || code == discordgo.ErrCodeUnknownUser {
		return true, nil
	}
	return false, err
}
