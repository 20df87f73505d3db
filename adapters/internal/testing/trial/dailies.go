package trial

import "time"

// keepDayOpen moves the turn of the group's day from midnight to far from now.
func (s *scenario) keepDayOpen(r *run) {
	schedule(r, s.platform, s.place, time.Now().Add(12*time.Hour))
}

// awaitDay returns once the group has the day that it keeps. Its post is due in another channel than the scenario's.
func (s *scenario) awaitDay(r *run) {
	if _, shared := s.platform.(slack); shared {
		<-s.slackDay
	} else {
		schedule(r, s.platform, actor{group: s.place.group, channel: otherChannel}, time.Now().Add(6*time.Hour))
	}
}

func (s *scenario) askForPost(r *run) {
	askUntilAnswered(r, s.platform, s.place.seated(adminSeat), "/wordbot-admin post", "on its way", "gone out already", "ist unterwegs", "schon raus")
}

// postNow has an admin ask for the daily post.
func (s *scenario) postNow(r *run) {
	s.askForPost(r)
	s.awaitDue(r, dailyPost, time.Now())
}

func (s *scenario) scheduledPost(r *run) { s.postOnSchedule(r, dailyPost) }

// postOnSchedule sets the daily post for the next minute, if the faults will last until then, and otherwise asks for it.
func (s *scenario) postOnSchedule(r *run, phrase string) answer {
	if due := minuteAfter(time.Now()); !due.After(s.faultsEnd) {
		schedule(r, s.platform, s.place, due)
		if time.Now().Before(due) { // or else it may have been set too late for today
			return s.awaitDue(r, phrase, due)
		}
	} else {
		s.keepDayOpen(r)
	}
	s.askForPost(r)
	return s.awaitDue(r, phrase, time.Now())
}

func (s *scenario) serverLadder(r *run) {
	s.keepDayOpen(r)
	s.recheckDaily(r, s.solveDaily(r))
}

// workspacePost is the one daily post that a workspace gets in a day.
func (s *scenario) workspacePost(r *run) {
	s.openWorkspaceDay(r)
	s.live = laddersIn(s.awaitDue(r, dailyPost, time.Now()).text, time.Time{})
	s.live = append(s.live, weeklyOf(r, s.platform, s.place.group))
}

// openWorkspaceDay founds the first league, and asks for the post.
func (s *scenario) openWorkspaceDay(r *run) {
	defer close(s.slackDay)
	s.slackLeague, _ = s.leagues.seat()
	s.found(r, s.slackLeague, workspaceTeam)
	s.askForPost(r)
}

func (s *scenario) workspaceLadder(r *run) {
	<-s.slackDay
	ladder := s.solveDaily(r)
	s.slackLeague.solved(workspaceTeam, ladder)
	s.recheckDaily(r, ladder)
}

// solveDaily plays the day's ladder, and returns its words.
func (s *scenario) solveDaily(r *run) []string {
	ladder := solveShown(r, s.ask(r, "/daily ladder", "Daily ladder"))
	s.climb(r, s.place.seat, ladder)
	return ladder
}

// recheckDaily requires the day's ladder to be still solved when the faults are over.
func (s *scenario) recheckDaily(r *run, ladder []string) {
	<-s.disturbed.Done()
	r.must(showsSteps(s.ask(r, "/daily ladder", "Daily ladder"), len(ladder)-1))
}
