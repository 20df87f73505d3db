package trial

import (
	"fmt"
	"maps"
)

// moderated is a group where abuse reaches no channel. Three players solve the daily ladder, and then one is
// banned and one hides. When the faults are over, the table and the admin's file must name only the first.
func (s *scenario) moderated(r *run) {
	admin, banned, hidden := s.place.seated(adminSeat), s.place.seated(2), s.place.seated(3)
	s.keepDayOpen(r)
	s.ask(r, "/play relay kill kids", "hurtful to others")
	s.ask(r, ownTheme("challenge", []string{"kill", "kids", "hamster", "rabbit"}), "hurtful to others")
	for _, player := range []actor{s.place, banned, hidden} {
		s.climb(r, player.seat, solveShown(r, askUntilAnswered(r, s.platform, player, "/daily ladder", "Daily ladder")))
	}
	askUntilAnswered(r, s.platform, admin, "/wordbot-admin ban "+s.platform.userID(banned), "is banned")
	askUntilAnswered(r, s.platform, hidden, "/wordbot hide", "You are hidden")

	<-s.disturbed.Done()
	askUntilAnswered(r, s.platform, banned, "/daily", "has banned you")
	r.must(namesOnlyTheFirst(s.ask(r, "/wordbot top", "Top players")))
	askUntilAnswered(r, s.platform, admin, "/wordbot-admin export", "(1 in all)")
	askUntilAnswered(r, s.platform, hidden, "/wordbot export", "The file holds all")
	s.done.add("groups with a ban")
}

func namesOnlyTheFirst(table answer) error {
	if !maps.Equal(table.table(pointsShown), map[string]int{"001": ladderPoints}) || !table.says("someone") {
		return fmt.Errorf("seat 2 is banned and seat 3 is hidden, and the bot shows %q", table.text)
	}
	return nil
}
