package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// Threads says what a game's thread is good for.
type Threads struct{ TakeGuesses, RefuseCommands bool }

func (v *View) gameIntro(b round.Broadcast) []chat.Block {
	how := v.look(b.Ref()).How(Scene{View: v}, b.Overview.State)
	return []chat.Block{chat.Heading(v.GameTitle(b.Clock)), Sentences(v.nightRound(b.Night), v.Text("game.started_by", v.PlayerSlot(b.Starter)), how)}
}

// Countdown announces a game whose puzzle is still to be shown.
func (v *View) Countdown(b round.Broadcast) chat.Reply {
	ready := v.Text("game.get_ready", countdown(b.StartsAt), v.DurationSlot("time", b.Deadline.Sub(b.StartsAt)))
	return v.Public(append(v.gameIntro(b), ready)...)
}

// Puzzle announces a game with its puzzle.
func (v *View) Puzzle(b round.Broadcast, threads Threads) chat.Reply {
	ends := v.Text("game.ends", countdown(b.Deadline))
	if b.Deadline.Sub(b.StartsAt) > round.MaxIdle {
		ends = v.Text("game.ends_or_idle", countdown(b.Deadline), v.DurationSlot("idle", round.MaxIdle))
	}
	join := v.Text("game.join")
	if threads.TakeGuesses {
		join = Sentences(join, v.Text("game.join_in_thread"))
	}
	if threads.RefuseCommands {
		join = Sentences(join, v.Text("game.no_commands_in_thread"))
	}
	puzzle := v.show(v.look(b.Ref()).Puzzle, b.Overview)
	return v.Public(slices.Concat(v.gameIntro(b), puzzle, []chat.Block{ends, chat.Note(join), v.joinButtons(b.Ref())})...)
}

// CalledOff takes the place of the countdown to a game that ended before it was shown.
func (v *View) CalledOff(b round.Broadcast) chat.Reply {
	return v.Public(chat.Heading(v.GameTitle(b.Clock)), Sentences(v.nightRound(b.Night), v.Text("game.called_off", v.PlayerSlot(b.Starter))))
}

func (v *View) joinButtons(ref round.Ref) chat.Buttons {
	return chat.Buttons{Primary(v.Button("button.play", openCommand(ref))), v.moveButton(rules.Guess, ref)}
}

// Line tells the channel of one move.
func (v *View) Line(b round.Broadcast, line round.Line) chat.Reply {
	moment := b.Overview
	moment.State = line.State
	blocks := v.show(v.look(b.Ref()).Line, moment)
	if b.Ending == store.Running {
		blocks = append(blocks, chat.Buttons{Primary(v.moveButton(rules.Guess, b.Ref()))})
	}
	return v.Public(blocks...)
}

// Scoreboard has no blocks if there is nothing to show.
func (v *View) Scoreboard(b round.Broadcast) chat.Reply {
	scores := v.show(v.look(b.Ref()).Scoreboard, b.Overview)
	if len(scores) == 0 {
		return chat.Reply{}
	}
	title := v.Text("game.scoreboard", text.Plain("title", v.GameTitle(b.Clock)))
	if b.Ending != store.Running {
		return v.Public(title, v.Note("game.scoreboard_closed"))
	}
	ends := v.Note("game.ends", countdown(b.Deadline))
	return v.Public(slices.Concat([]chat.Block{title}, scores, []chat.Block{ends, v.joinButtons(b.Ref())})...)
}

// Result tells how a game ended.
func (v *View) Result(b round.Broadcast) chat.Reply {
	blocks := []chat.Block{v.Heading("result.heading", text.Plain("title", v.GameTitle(b.Clock)))}
	if b.Ending == store.Idle {
		blocks = append(blocks, v.Text("result.idle", v.DurationSlot("idle", round.MaxIdle)))
	}
	blocks = append(blocks, v.showResult(b.Overview)...)
	if b.NoWin != "" {
		blocks = append(blocks, v.Note(string(b.NoWin)))
	}
	return v.Public(append(blocks, v.rematch(b.Game)...)...)
}
