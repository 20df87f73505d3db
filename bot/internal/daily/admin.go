package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

const scheduleExample = chat.Usage("/wordbot-admin schedule 09:00 Europe/Berlin")

func (t *today) scheduleUsage() chat.Usage {
	return chat.Usage("/wordbot-admin schedule " + t.calendar.String())
}

// Schedule answers /wordbot-admin schedule.
func (s *Service) Schedule(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	c, err := calendar.Parse(r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	if lacking, ok := errors.AsType[*chat.ChannelError](rights.CheckPosting(ctx)); ok {
		return chat.Reply{}, say.Mistake("{} Nothing was changed, so send the command again after that.", chat.Plain(lacking.Reason))
	}
	return s.answer(ctx, r.Group, func(t *today) (chat.Reply, error) {
		earlier := t.schedule
		if err := t.reschedule(c, r.Channel); err != nil {
			return chat.Reply{}, err
		}
		reply := chat.Reply{Replace: true, Blocks: []chat.Block{t.describeSchedule(r.Channel)}}
		if earlier != nil && !earlier.Paused && earlier.Channel != r.Channel {
			reply.Blocks = append(reply.Blocks, say.Text("They no longer go to {}. To move them back, type the same command there.", chat.Channel(earlier.Channel)))
		}
		if day := t.opened(); day == nil || day.Date != t.postDate() || !day.Posted && day.PostChannel == "" {
			reply.Blocks = append(reply.Blocks, chat.Buttons{{Label: "Post now", Command: "/wordbot-admin post", Primary: true}})
		}
		return reply, t.tx.Wake(store.DailyTask, "", t.now)
	})
}

func (t *today) reschedule(c calendar.Calendar, channel chat.ID) error {
	since := t.live()
	t.calendar = c
	if day := t.opened(); day != nil {
		closes := c.Closes(max(day.Date, c.Current(t.now)))
		day.ClosesAt, day.Excused = closes, day.Excused || closes.Before(day.ClosesAt)
		if day.PostChannel != "" {
			day.PostChannel = channel
		}
		if err := t.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	t.schedule = &store.Schedule{Channel: channel, Minute: c.Minute, Zone: c.Zone.String(), Weekdays: c.Weekdays, Since: since, DueAt: t.nextPost()}
	return t.tx.SaveSchedule(*t.schedule)
}

func (t *today) describeSchedule(here chat.ID) chat.Text {
	days, where := chat.Plain("every day"), chat.Span(chat.Plain("this channel"))
	if t.calendar.Weekdays {
		days = "Monday to Friday"
	}
	if t.schedule.Channel != here {
		where = chat.Channel(t.schedule.Channel)
	}
	plan := say.Text("in {}, {} at {} in {}", where, days, chat.Strong(t.calendar.Clock()), chat.Code(t.schedule.Zone))
	if t.schedule.Paused {
		return say.Text("The daily post is paused. It was {}. To resume, type this where it should go: {}", plan, t.scheduleUsage())
	}
	return say.Text("The daily puzzles are posted {}. The next post is due {}.", plan, chat.Moment{At: t.schedule.DueAt})
}

// postDate returns the date that an admin means by "today's post".
func (t *today) postDate() calendar.Date {
	if date := t.calendar.Today(t.now); t.calendar.Plays(date) {
		return max(date, t.live())
	}
	return t.live()
}

// PostNow answers /wordbot-admin post.
func (s *Service) PostNow(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	lacking, cannotPostHere := errors.AsType[*chat.ChannelError](rights.CheckPosting(ctx))
	return s.answer(ctx, r.Group, func(t *today) (chat.Reply, error) {
		channel := r.Channel
		if t.schedule != nil && t.schedule.PauseReason == "" {
			channel = t.schedule.Channel
		}
		if cannotPostHere && channel == r.Channel {
			return chat.Reply{}, say.Mistake("{}", chat.Plain(lacking.Reason))
		}
		earlier := t.opened()
		day, err := t.open(t.postDate())
		if err != nil {
			return chat.Reply{}, err
		}
		date := chat.Plain(day.Date.Long())
		if day.Posted {
			return chat.Private(say.Text("The post for {} has gone out already. The next puzzles open {}.", date, chat.Moment{At: day.ClosesAt})), nil
		}
		if err := t.owePost(day, channel, t.now); err != nil {
			return chat.Reply{}, err
		}
		done := say.Text("The post for {} is on its way.", date)
		if earlier != nil && earlier.Date != day.Date {
			done = say.Text("{} The puzzles of {} have closed early, which breaks no streak.", done, chat.Plain(earlier.Date.Long()))
		}
		return chat.Private(done), t.tx.Wake(store.DailyTask, "", t.now)
	})
}

// Pause answers /wordbot-admin pause.
func (s *Service) Pause(ctx context.Context, r chat.Request) (chat.Reply, error) {
	return s.answer(ctx, r.Group, func(t *today) (chat.Reply, error) {
		if t.schedule == nil {
			return chat.Reply{}, say.Mistake("There is no schedule to pause. Set one with {}", scheduleExample)
		}
		err := t.pause("")
		return chat.Private(t.describeSchedule(r.Channel), say.Note("{} still works, and no streak breaks meanwhile.", chat.Usage("/daily"))), err
	})
}

// pause stops the posts, the one that is owed included. A reason means that no admin asked for it.
func (t *today) pause(reason string) error {
	if day := t.opened(); day != nil {
		day.PostChannel = ""
		if err := t.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	if t.schedule == nil {
		return nil
	}
	t.schedule.Paused, t.schedule.PauseReason = true, reason
	return t.tx.SaveSchedule(*t.schedule)
}

// Status answers /wordbot-admin status.
func (s *Service) Status(ctx context.Context, r chat.Request) (chat.Reply, error) {
	t, err := s.view(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	state, err := t.db.State()
	if err != nil {
		return chat.Reply{}, err
	}
	plan := say.Text("There is no schedule, so the day turns at 00:00 UTC. Set one with {}", scheduleExample)
	if t.schedule != nil {
		plan = t.describeSchedule(r.Channel)
	}
	post := chat.Plain("has not gone out")
	if day := t.opened(); day != nil && day.Posted {
		post = "has gone out"
	} else if t.owed() != nil {
		post = "is on its way"
	}
	failure := say.Text("No post has failed.")
	if state.LastFailure != "" {
		failure = say.Text("Last failure, {}: {}", chat.Moment{At: state.FailedAt}, chat.Plain(state.LastFailure))
	}
	amended, err := words.Describe(t.db)
	blocks := []chat.Block{plan, say.Text("The post for {} {}.", chat.Plain(t.live().Long()), post), failure}
	return chat.Private(append(blocks, amended...)...), err
}
