package discord

import (
	"errors"
	"net/http"
	"testing"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// The bot stores these codes, so none may change.
func TestRefusalsKeepTheirCodes(t *testing.T) {
	for number, want := range map[int]string{
		10003: "discord.channel_deleted", 10004: "discord.channel_deleted", 40004: "discord.sending_disabled",
		50001: "discord.no_access", 50007: "discord.dms_refused", 50013: "discord.cannot_send",
		50008: "discord.wrong_channel_kind", 50024: "discord.wrong_channel_kind",
		50083: "discord.thread_closed", 160005: "discord.thread_closed", 50278: "discord.no_shared_server",
		200000: "discord.automod_blocked", 240000: "discord.link_blocked",
		10008: "", 50035: "",
	} {
		got := ""
		if refusal, ok := errors.AsType[*chat.ChannelError](channelError(&rest.Error{Status: http.StatusBadRequest, Code: number})); ok {
			got = refusal.Code
		}
		if got != want {
			t.Errorf("%d: got %q, want %q", number, got, want)
		}
	}
}
