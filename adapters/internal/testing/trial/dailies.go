package trial

import (
	"context"
	"time"
)

// keepDayOpen moves the turn of the group's day from midnight to far from now.
func (s *scenario) keepDayOpen(ctx context.Context) error {
	return schedule(ctx, s.platform, s.place, time.Now().Add(12*time.Hour))
}

func (s *scenario) askForPost(ctx context.Context) error {
	_, err := askUntilAnswered(ctx, s.platform, s.place.seated(adminSeat), "/wordbot-admin post", "on its way", "gone out already")
	return err
}

func (s *scenario) awaitDaily(ctx context.Context, due time.Time) answer {
	s.expect(dailyPost, due)
	shown, _ := s.await(ctx, dailyPost)
	return shown
}

// postNow has an admin ask for the daily post.
func (s *scenario) postNow(ctx context.Context) error {
	err := s.askForPost(ctx)
	if err == nil {
		s.awaitDaily(ctx, time.Now())
	}
	return err
}

// scheduledPost sets the daily post for the next minute, if the faults will last until then.
func (s *scenario) scheduledPost(ctx context.Context) error {
	due := minuteAfter(time.Now())
	if due.After(s.faultsEnd) {
		return s.postNow(ctx)
	}
	if err := schedule(ctx, s.platform, s.place, due); err != nil {
		return err
	}
	if time.Now().After(due) { // it may have been set too late for today
		return s.postNow(ctx)
	}
	s.awaitDaily(ctx, due)
	return nil
}

func (s *scenario) serverLadder(ctx context.Context) error {
	if err := s.keepDayOpen(ctx); err != nil {
		return err
	}
	return s.dailyLadder(ctx, nil)
}

// workspacePost is the one daily post that a workspace gets in a day. It founds the first league beforehand.
func (s *scenario) workspacePost(ctx context.Context) error {
	s.scenarios.slackLeague, _ = s.scenarios.leagues.seat()
	err := s.found(ctx, s.scenarios.slackLeague, workspaceTeam)
	if err == nil {
		err = s.askForPost(ctx)
	}
	close(s.scenarios.slackDay)
	if err == nil {
		s.ladders = laddersIn(s.awaitDaily(ctx, time.Now()).text, time.Time{})
	}
	return err
}

func (s *scenario) workspaceLadder(ctx context.Context) error {
	<-s.scenarios.slackDay
	return s.dailyLadder(ctx, func(task string) { s.scenarios.slackLeague.solved(workspaceTeam, task) })
}
