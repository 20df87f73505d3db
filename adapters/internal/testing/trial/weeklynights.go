package trial

import "time"

const nightNotice = "Game night starts here"

// weeklyNight is a night that the clock starts, and an admin ends in its first game. A group has only one.
func (s *scenario) weeklyNight(r *run) {
	// The margin outlasts an outage, so that no try at the command comes after the start.
	const margin = 20 * time.Second
	due := minuteAfter(time.Now().Add(margin))
	admin := s.place.seated(adminSeat)
	askUntilAnswered(r, s.platform, admin, "/wordbot-admin schedule night "+due.UTC().Format("Monday 15:04")+" UTC 2 rounds easy", "The next one starts")
	if time.Now().After(due) {
		r.fail("its night could not be scheduled within %v", margin)
	}
	s.allow(nightNotice)
	s.playRace(r, due, due)
	s.endNight(r, admin, raceResult, time.Now())
	s.done.add("weekly nights")
}
