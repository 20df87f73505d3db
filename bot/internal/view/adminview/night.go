package adminview

import (
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Night is a group's weekly game night.
type Night struct {
	Channel  chat.ID
	Calendar calendar.Calendar
	Games    store.Night
	// Line is the command that schedules it.
	Line chat.Action
	Next time.Time
	// Paused says why it will not start, or is nil.
	Paused *reason.Reason
}

func (n Night) slots(v *view.View, here chat.ID) []text.Slot {
	where, play := chat.Span(v.Text("schedule.this_channel")), action.Play.With("night")
	if n.Channel != here {
		where = chat.Channel(n.Channel)
	}
	if n.Games.Rounds > 0 {
		play = play.With(strconv.Itoa(n.Games.Rounds))
	}
	return CalendarSlots(v, n.Calendar, text.Span("channel", where), text.Plain("play", play.With(n.Games.Options).String()))
}

// DescribeNight describes a weekly night to somebody in the channel here.
func DescribeNight(v *view.View, n Night, here chat.ID) chat.Text {
	next := v.Text("weekly.next", view.Moment("due", n.Next))
	if n.Paused != nil {
		next = v.Text("weekly.paused", text.Span("cause", v.Reason(*n.Paused)), text.Plain("line", n.Line.String()))
	}
	return view.Sentences(v.Text("weekly.when", n.slots(v, here)...), next)
}

// NightScheduled confirms a weekly night, and names a former one that had another place or time.
func NightScheduled(v *view.View, n Night, former *Night, here chat.ID) chat.Reply {
	blocks := []chat.Block{DescribeNight(v, n, here)}
	if former != nil && (former.Channel != n.Channel || former.Calendar.String() != n.Calendar.String()) {
		blocks = append(blocks, v.Text("weekly.replaced", former.slots(v, here)...))
	}
	return v.Replacing(blocks...)
}

func nightIfAny(v *view.View, n *Night, here chat.ID) []chat.Block {
	if n == nil {
		return nil
	}
	return []chat.Block{DescribeNight(v, *n, here)}
}
