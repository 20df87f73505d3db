package trial

import (
	"context"
	"time"
)

// keepDayOpen moves the turn of the group's day from midnight to far from now.
func (t *table) keepDayOpen(ctx context.Context) error {
	return schedule(ctx, t.platform, t.place, time.Now().Add(12*time.Hour))
}

func (t *table) askForPost(ctx context.Context) error {
	_, err := insist(ctx, t.platform, t.place.seated(adminSeat), "/wordbot-admin post", "on its way", "gone out already")
	return err
}

func (t *table) awaitDaily(ctx context.Context, due time.Time) {
	t.owe(dailyPost, due)
	t.await(ctx, dailyPost)
}

// postNow has an admin ask for the daily post.
func (t *table) postNow(ctx context.Context) error {
	err := t.askForPost(ctx)
	if err == nil {
		t.awaitDaily(ctx, time.Now())
	}
	return err
}

// scheduledPost sets the daily post for the next minute, if the faults will last until then.
func (t *table) scheduledPost(ctx context.Context) error {
	due := minuteAfter(time.Now())
	if due.After(t.calmAt) {
		return t.postNow(ctx)
	}
	if err := schedule(ctx, t.platform, t.place, due); err != nil {
		return err
	}
	if time.Now().After(due) { // it may have been set too late for today
		return t.postNow(ctx)
	}
	t.awaitDaily(ctx, due)
	return nil
}

func (t *table) serverLadder(ctx context.Context) error {
	if err := t.keepDayOpen(ctx); err != nil {
		return err
	}
	return t.dailyLadder(ctx, nil)
}

// workspacePost is the one daily post that a workspace gets in a day. It founds the first league beforehand.
func (t *table) workspacePost(ctx context.Context) error {
	t.hall.slackLeague, _ = t.hall.leagues.seat()
	err := t.found(ctx, t.hall.slackLeague, workspaceTeam)
	if err == nil {
		err = t.askForPost(ctx)
	}
	close(t.hall.slackDay)
	if err == nil {
		t.awaitDaily(ctx, time.Now())
	}
	return err
}

func (t *table) workspaceLadder(ctx context.Context) error {
	<-t.hall.slackDay
	return t.dailyLadder(ctx, func(task string) { t.hall.slackLeague.solved(workspaceTeam, task) })
}
