package trial

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

const reminderSet, reminderPost = "Wordbot sends you a direct message", "are waiting for you"

func remindAt(at time.Time) string { return "/wordbot remind " + at.UTC().Format("15:04") + " UTC" }

func (s *scenario) inPrivate() actor { return actor{s.place.group, directChannel, s.place.seat} }

// reminder has a player ask for one at the next minute. The bot never sends one
// again, so it may be lost, but only if a fault strikes after its time.
func (s *scenario) reminder(ctx context.Context) error {
	if _, shared := s.platform.(slack); shared {
		<-s.scenarios.slackDay
	}
	first := minuteAfter(time.Now().Add(time.Second))
	due := first
	for {
		if _, err := askUntilAnswered(ctx, s.platform, s.place, remindAt(due), reminderSet); err != nil {
			return err
		}
		if time.Now().Before(due) {
			break
		}
		due = minuteAfter(time.Now()) // it may have been set too late for today
	}
	for len(s.platform.posts(s.inPrivate())) == 0 {
		// One that a killed worker had yet to record comes when its lease ends.
		if fault, lease := s.scenarios.lastFault(), s.scenarios.lease(); fault.After(first) && s.faultsAreOver() && time.Since(fault) > lease && time.Since(due) > lease {
			s.direct = []expectedPost{{phrase: reminderPost}}
			return nil
		}
		if !sleep.For(ctx, 200*time.Millisecond) {
			break
		}
	}
	s.direct = []expectedPost{{reminderPost, due}}
	return nil
}

// reportReminders limits the reminders that are excused. A fault excuses any that is due,
// but cuts off only those that are being sent at that moment.
func reportReminders(r *Report, came, asked int) {
	r.require(came >= asked/2, "  reminders that came", "%d of %d (at least half)", came, asked)
}
