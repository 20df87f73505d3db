package welcome

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// WorkInstaller runs the task of the direct message to a user who has installed the bot.
func (s *Service) WorkInstaller(ctx context.Context, sc *scope.Scope, user string) (time.Time, error) {
	install, err := sc.Read(ctx).Install()
	if install.Sealed == "" {
		return time.Time{}, err
	}
	return time.Time{}, s.send(ctx, outbox.Message{
		Group: sc.Group, To: chat.ID(user), Name: fmt.Sprintf("installed/%.8x", sha256.Sum256(fmt.Append(nil, user, install.InstalledAt))),
		DueAt: install.InstalledAt, Reply: firstSteps(s.View.For(sc), sc, install.Zone),
	})
}

// firstSteps leads an installer to a schedule in their own zone. A group that has one already is told that it goes on.
func firstSteps(v *view.View, sc *scope.Scope, zone string) chat.Reply {
	next := "welcome.choose_channel"
	if sc.HasChannel() && !sc.Schedule.Paused {
		next = "welcome.schedule_kept"
	}
	schedule := v.Button("button.choose_channel", action.Schedule.With(zone))
	schedule.InChosenChannel = true
	blocks := []chat.Block{v.Heading("welcome.heading"), v.Text("welcome.about"), v.Text(next), v.Note("welcome.private_channel")}
	return withOwnLanguage(v, sc.Settings.Locale, blocks, chat.Buttons{schedule, v.Button("button.play", action.Daily.With())})
}
