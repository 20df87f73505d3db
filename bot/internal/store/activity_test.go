package store

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func (x sample) checkProfiles(t *testing.T, v Reader) {
	t.Helper()
	settings, stateErr := v.State()
	mark, markErr := v.LinkMark(ann)
	own, theirs, err := v.Profiles("", ann)
	must(t, stateErr, markErr, err)
	is(t, Profile{
		Group: group, Settings: settings, Schedule: &x.schedule, Latest: &x.day, Team: &Team{Group: group, League: league, Name: awkward},
		Sender: Sender{Player: Player{ann, awkward, false, Streak{"2027-01-08", 3}}, LinkMark: mark},
	})(own, nil)
	is(t, &Profile{Group: league, Settings: GroupState{Moderation: Moderation{Solvers: SolversPublic, OwnPuzzles: Everyone}}})(theirs, nil)
}

func (x sample) checkActivity(t *testing.T, v Reader) {
	t.Helper()
	x.day.Rounds = nil
	game := Activity{Game: &x.game, Seat: &Seat{4, noon, noon}, GameMoves: 2, LastMove: x.moves[1]}
	is(t, game)(v.GameActivity(ann, "g"))
	is(t, game)(v.GameAt(chat.Request{User: ann, Thread: "m1"}))
	is(t, game)(v.GameAt(chat.Request{User: ann, Channel: channel, Thread: "other"}))
	is(t, Activity{Day: x.day, Attempts: []Attempt{x.attempt}, Focus: 3})(v.DailyActivity(ann, "2027-01-08"))
	is(t, Activity{Casual: x.play, Solo: &x.solo, Focus: 3})(v.CasualActivity(ann, "s", ""))
	is(t, Activity{Solo: &x.solo})(v.CasualActivity(bob, "s", ""))

	latest := game
	latest.Day, latest.Attempts, latest.Casual, latest.Solo, latest.Focus = x.day, []Attempt{x.attempt}, x.play, &x.solo, 3
	is(t, latest)(v.LatestActivity(chat.Request{User: ann, Channel: channel}))
}
