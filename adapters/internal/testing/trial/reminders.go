package trial

import "time"

const reminderSet, reminderPost = "Wordbot sends you a direct message", "are waiting for you"

func remindAt(at time.Time) string { return "/wordbot remind " + at.UTC().Format("15:04") + " UTC" }

func (s *scenario) inPrivate() actor { return actor{s.place.group, directChannel, s.place.seat} }

// reminder has a player ask for one at the next minute. The bot never sends one
// again, so it may be lost, but only if a fault strikes after its time.
func (s *scenario) reminder(r *run) {
	if _, shared := s.platform.(slack); shared {
		<-s.slackDay
	}
	first := minuteAfter(time.Now().Add(time.Second))
	due := first
	for {
		s.ask(r, remindAt(due), reminderSet)
		if time.Now().Before(due) {
			break
		}
		due = minuteAfter(time.Now()) // it may have been set too late for today
	}
	s.direct = []expectedPost{{reminderPost, due}}
	for len(s.platform.posts(s.inPrivate())) == 0 {
		// One that a killed worker had yet to record comes when its lease ends.
		if fault := s.lastFault(); fault.After(first) && s.faultsAreOver() && time.Since(fault) > r.lease() && time.Since(due) > r.lease() {
			s.direct = []expectedPost{{phrase: reminderPost}}
			return
		}
		r.sleep(200 * time.Millisecond)
	}
}

// reportReminders limits the reminders that are excused. A fault excuses any that is due,
// but cuts off only those that are being sent at that moment.
func reportReminders(r *Report, came, asked int) {
	r.require(came >= asked/2, "  reminders that came", "%d of %d (at least half)", came, asked)
}
