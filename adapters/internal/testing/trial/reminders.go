package trial

import "time"

const reminderSet, reminderPost = "Wordbot sends you a direct message", "are waiting for you"

func remindAt(at time.Time) string { return "/wordbot remind " + at.UTC().Format("15:04") + " UTC" }

func (s *scenario) inPrivate() actor { return actor{s.place.group, directChannel, s.place.seat} }

// reminder has a player ask for one at the next minute. It is owed like any post, whatever the faults.
func (s *scenario) reminder(r *run) {
	if _, shared := s.platform.(slack); shared {
		<-s.slackDay
	}
	due := minuteAfter(time.Now().Add(time.Second))
	for {
		s.ask(r, remindAt(due), reminderSet)
		if time.Now().Before(due) {
			break
		}
		due = minuteAfter(time.Now()) // it may have been set too late for today
	}
	s.direct = []expectedPost{{reminderPost, due}}
	for len(s.platform.posts(s.inPrivate())) == 0 {
		r.sleep(200 * time.Millisecond)
	}
}

func reportReminders(r *Report, came, asked int) {
	r.require(came == asked, "  reminders that came", "%d of %d", came, asked)
}
