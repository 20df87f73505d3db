// Package moderation decides what a member may make the bot show a channel. It applies
// the bans and the settings of a group's admins, and bounds how often one member is heard.
package moderation

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/ratelimit"
)

const maxAnswersAMinute = 5

type member struct{ group, user chat.ID }

// Limits counts in the process's memory, so that a public answer costs no write. It is safe for concurrent use.
type Limits struct {
	answers, shares, quickStarts, starts, stops, exports *ratelimit.Window[member]
}

// NewLimits returns the limits. For scripted input, which is held to no rate, they count nothing.
func NewLimits(scripted bool) *Limits {
	window := func(most int, span time.Duration) *ratelimit.Window[member] {
		if scripted {
			span = 0
		}
		return ratelimit.NewWindow[member](most, span)
	}
	return &Limits{
		answers: window(maxAnswersAMinute, time.Minute), shares: window(5, time.Hour),
		// Ten starts leave room for a host who presses Rematch after each of the shortest games.
		quickStarts: window(5, time.Minute), starts: window(10, 10*time.Minute), stops: window(5, 10*time.Minute),
		exports: window(10, 10*time.Minute),
	}
}

func sender(r scope.Request) member { return member{r.Group.Home(), r.User} }

// TakeAnswer counts a public answer and returns nil, or returns why it must be private.
func (l *Limits) TakeAnswer(r scope.Request) *reason.Reason {
	if why := whyNeverPublic(r); why != nil {
		return why
	}
	return answersFlood(l.answers.Take(sender(r), r.Scope.Now))
}

// CheckShare returns why a result must not be shared now, or nil. It counts nothing.
func (l *Limits) CheckShare(r scope.Request) *reason.Reason {
	why := cmp.Or(whyNeverPublic(r), answersFlood(l.answers.Wait(sender(r), r.Scope.Now)))
	if wait := l.shares.Wait(sender(r), r.Scope.Now); why == nil && wait > 0 {
		return &reason.Reason{Code: "flood.shares", At: r.Scope.Now.Add(wait)}
	}
	return why
}

// CountShare counts a result that is shared.
func (l *Limits) CountShare(r scope.Request) { l.shares.Take(sender(r), r.Scope.Now) }

// TakeExport counts an export, or returns a mistake if its sender has had too many lately, in whatever groups.
func (l *Limits) TakeExport(r scope.Request) error {
	if wait := l.exports.Take(member{user: r.User}, r.Scope.Now); wait > 0 {
		return reason.Mistake(reason.Reason{Code: "export.too_often", At: r.Scope.Now.Add(wait)})
	}
	return nil
}

func answersFlood(wait time.Duration) *reason.Reason {
	if wait == 0 {
		return nil
	}
	return &reason.Reason{Code: "flood.answers", Limit: maxAnswersAMinute}
}

func whyNeverPublic(r scope.Request) *reason.Reason {
	switch rules := r.Scope.Settings.Moderation; {
	case r.Scope.Sender.Banned:
		return &reason.Reason{Code: "ban.private"}
	case !rules.Allows(r.Request):
		return &reason.Reason{Code: "channels.private", Channels: rules.Channels}
	}
	return nil
}

// CheckPuzzle returns a mistake if the group's settings do not let the sender post a game or
// a challenge where they are. Own is set if they chose its puzzle.
func CheckPuzzle(ctx context.Context, r scope.Request, own bool) error {
	switch rules := r.Scope.Settings.Moderation; {
	case !rules.Allows(r.Request):
		return reason.Mistake(reason.Reason{Code: "channels.no_games", Channels: rules.Channels})
	case own && rules.OwnPuzzles == store.Nobody:
		return reason.Mistake(reason.Reason{Code: "own.refused"})
	case own && rules.OwnPuzzles == store.Admins:
		return reason.UnlessAdmin(ctx, r.Rights, reason.Reason{Code: "own.admins_only"})
	}
	return nil
}

// TakeStart counts the start of a game or a challenge, or returns a mistake if the sender
// has started or stopped too many of late. Admins are not held to that.
func (l *Limits) TakeStart(ctx context.Context, r scope.Request) error {
	who, now := sender(r), r.Scope.Now
	wait := max(l.stops.Wait(who, now), l.starts.Wait(who, now), l.quickStarts.Wait(who, now))
	if wait == 0 {
		wait = max(l.quickStarts.Take(who, now), l.starts.Take(who, now))
	}
	if wait == 0 {
		return nil
	}
	return reason.UnlessAdmin(ctx, r.Rights, reason.Reason{Code: "flood.games", At: now.Add(wait)})
}

// CountStop counts a stop against the sender's later starts. A stop itself is never refused, since its game holds the channel.
func (l *Limits) CountStop(r scope.Request) { l.stops.Take(sender(r), r.Scope.Now) }
