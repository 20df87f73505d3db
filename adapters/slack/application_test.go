package slack

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

// history is a database that the bot is started on from day to day.
type history struct {
	*rig
	database string
}

// startOn runs the bot some days from now, and returns its log.
func (h history) startOn(day int, adapters ...chat.Adapter) string {
	h.Helper()
	var log bytes.Buffer
	now := func() time.Time { return time.Now().AddDate(0, 0, day) }
	b, err := bot.Open(h.ctx, bot.Options{Database: h.database, Now: now, Leeway: time.Minute, Log: slog.New(slog.NewTextHandler(&log, nil))}, adapters...)
	if err != nil {
		h.Fatal(err)
	}
	defer b.Close()
	_ = b.Run(h.ctx) // it logs its errors
	return log.String()
}

// brief is an adapter whose Run tells of its workspace and returns.
type brief struct{ *Adapter }

func (brief) Run(ctx context.Context, h chat.Handler) error {
	h.Notice(ctx, chat.Joined{Group: "slack:" + fakeslack.Team})
	return nil
}

func TestAnUninstalledWorkspaceIsErasedInTime(t *testing.T) {
	t.Parallel()
	const erased = "erased a group"
	type start struct {
		day          int
		token, fault string
		want         string
	}
	own := fakeslack.BotToken
	for name, starts := range map[string][]start{
		"uninstalled while down": {{1, own, "account_inactive", "let it be restarted"}, {14, own, "account_inactive", "let it be restarted"}, {16, own, "token_revoked", erased}},
		"tokens taken out":       {{1, own, "token_revoked", "let it be restarted"}, {16, "", "", erased}},
		"installed again":        {{1, own, "token_revoked", "let it be restarted"}, {16, own, "", "member=true"}, {32, "", "", ""}},
		"mistyped":               {{1, "xoxb-typo", "", "invalid_auth"}, {20, "xoxb-typo", "", "invalid_auth"}},
		"merely refused":         {{1, own, "invalid_auth", "invalid_auth"}, {20, own, "invalid_auth", "invalid_auth"}},
		"another's dead token":   {{1, "xoxb-old", "token_revoked", "token_revoked"}, {20, "xoxb-old", "token_revoked", "token_revoked"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := history{prepare(t, setup{}, hello), filepath.Join(t.TempDir(), "wordbot.db")}
			h.startOn(0, brief{h.adapter})
			for _, s := range starts {
				var adapters []chat.Adapter
				if s.token != "" {
					o := h.adapter.options
					o.BotToken = s.token
					adapters = append(adapters, brief{newAdapter(o, h.slack.Transport(), h.adapter.timing)})
				}
				if s.fault != "" {
					h.slack.Inject("auth.test", fakeslack.Fault(s.fault))
				}
				if log := h.startOn(s.day, adapters...); !strings.Contains(log, s.want) || strings.Contains(log, erased) != (s.want == erased) {
					t.Errorf("on day %d, want %q in:\n%s", s.day, s.want, log)
				}
			}
		})
	}
}

func TestADeletedAppIsAnUninstall(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, hello)
	r.eventually("the roster", func() bool { return len(noticed[chat.Roster](r)) > 0 })
	r.slack.Revoke(fakeslack.AppToken)
	r.slack.Inject("auth.test", "account_inactive")
	r.slack.Disturb(fakeslack.Drop)
	if <-r.ended; !errors.Is(r.runErr, chat.ErrUninstalled) {
		t.Errorf("Run returned %v", r.runErr)
	}
}
