package trial

import (
	"context"
	"time"
)

const reminderSet, reminderPost = "Wordbot sends you a direct message", "are waiting for you"

func remindAt(at time.Time) string { return "/wordbot remind " + at.UTC().Format("15:04") + " UTC" }

func (t *table) inPrivate() actor { return actor{t.place.group, directChannel, t.place.seat} }

// reminder has a player ask for one at the next minute. The bot never sends one
// again, so it may be lost, but only if a fault strikes after its time.
func (t *table) reminder(ctx context.Context) error {
	if _, shared := t.platform.(slack); shared {
		<-t.hall.slackDay
	}
	first := minuteAfter(time.Now().Add(time.Second))
	due := first
	for {
		if _, err := insist(ctx, t.platform, t.place, remindAt(due), reminderSet); err != nil {
			return err
		}
		if time.Now().Before(due) {
			break
		}
		due = minuteAfter(time.Now()) // it may have been set too late for today
	}
	for len(t.platform.posts(t.inPrivate())) == 0 {
		// One that a killed worker had yet to record comes when its lease ends.
		if fault := t.hall.lastFault(); fault.After(first) && t.calm() && time.Since(fault) > lease && time.Since(due) > lease {
			t.direct = []owed{{phrase: reminderPost}}
			return nil
		}
		if !sleep(ctx, 200*time.Millisecond) {
			break
		}
	}
	t.direct = []owed{{reminderPost, due}}
	return nil
}
