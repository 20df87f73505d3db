// Package channelview words what a channel is told of its games, nights and challenges.
package channelview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Threads says what a game's thread is good for.
type Threads struct{ TakeGuesses, RefuseCommands bool }

func gameIntro(v *view.View, b round.Broadcast) []chat.Block {
	look, intro := v.Look(b.Ref()), view.Sentences(nightRound(v, b.Night), v.Text("game.started_by", v.StarterSlot(b.Starter, b.Own)))
	// Help has the rules of a game, and not those of its variants.
	if !v.Terse || look.Section != nil && look.Section(b.Terms) != b.Kind {
		intro = view.Sentences(intro, look.How(view.Scene{View: v}, b.Overview.State))
	}
	return []chat.Block{chat.Heading(v.GameTitle(b.Clock)), intro}
}

// Countdown announces a game whose puzzle is still to be shown.
func Countdown(v *view.View, b round.Broadcast) chat.Reply {
	ready := v.Text("game.get_ready", view.Countdown(b.StartsAt), v.DurationSlot("time", b.Deadline.Sub(b.StartsAt)))
	return v.Public(append(gameIntro(v, b), ready)...)
}

// Puzzle announces a game with its puzzle, or with its progress if it shows that.
func Puzzle(v *view.View, b round.Broadcast, threads Threads) chat.Reply {
	v = v.Tersely()
	ends := v.Text("game.ends", view.Countdown(b.Deadline))
	if b.Deadline.Sub(b.StartsAt) > round.MaxIdle {
		ends = v.Text("game.ends_or_idle", view.Countdown(b.Deadline), v.DurationSlot("idle", round.MaxIdle))
	}
	var join chat.Text
	if threads.TakeGuesses {
		join = v.Text("game.join_in_thread")
	}
	if threads.RefuseCommands {
		join = view.Sentences(join, v.Text("game.no_commands_in_thread"))
	}
	puzzle := v.Show(v.Look(b.Ref()).Progress, b.Overview)
	if puzzle == nil {
		puzzle = v.ShowPuzzle(b.Overview)
	}
	buttons := append(joinButtons(v, b.Ref()), v.RulesButton(b.Ref()))
	return v.Public(slices.Concat(gameIntro(v, b), puzzle, []chat.Block{ends}, view.Footnote(join), view.Row(buttons))...)
}

// Ended is the last form of a post that shows a game's progress.
func Ended(v *view.View, b round.Broadcast) chat.Reply {
	return v.Public(append(CalledOff(v, b).Blocks, v.Tersely().Show(v.Look(b.Ref()).Progress, b.Overview)...)...)
}

// Moved is what stays of a game's post when a later one has taken its place.
func Moved(v *view.View, b round.Broadcast, threads Threads) chat.Reply {
	moved := v.Text("game.moved", text.Plain("title", v.GameTitle(b.Clock)))
	if threads.TakeGuesses {
		moved = view.Sentences(moved, v.Text("game.join_in_thread"))
	}
	return v.Public(moved)
}

// NotPosted tells somebody why the post that they asked for is not coming.
func NotPosted(v *view.View, channel chat.ID, why reason.Reason) chat.Reply {
	return v.Private(v.Text("game.not_posted", text.Span("channel", chat.Channel(channel)), text.Span("cause", v.Reason(why))))
}

// CalledOff takes the place of the countdown to a game that ended before it was shown.
func CalledOff(v *view.View, b round.Broadcast) chat.Reply {
	return v.Public(chat.Heading(v.GameTitle(b.Clock)), view.Sentences(nightRound(v, b.Night), v.Text("game.called_off", v.StarterSlot(b.Starter, b.Own))))
}

func joinButtons(v *view.View, ref round.Ref) chat.Buttons {
	return chat.Buttons{view.Primary(v.Button("button.play", view.OpenAction(ref))), v.MoveButton(rules.Guess, ref)}
}

// Scoreboard has no blocks if there is nothing to show.
func Scoreboard(v *view.View, b round.Broadcast) chat.Reply {
	scores := v.Show(v.Look(b.Ref()).Scoreboard, b.Overview)
	if len(scores) == 0 {
		return chat.Reply{}
	}
	title := v.Text("game.scoreboard", text.Plain("title", v.GameTitle(b.Clock)))
	if b.Ending != store.Running {
		return v.Public(title, v.Note("game.scoreboard_closed"))
	}
	ends := v.Note("game.ends", view.Countdown(b.Deadline))
	return v.Public(slices.Concat([]chat.Block{title}, scores, []chat.Block{ends, joinButtons(v, b.Ref())})...)
}

// Result tells how a game ended.
func Result(v *view.View, b round.Broadcast) chat.Reply {
	blocks := []chat.Block{v.Heading("result.heading", text.Plain("title", v.GameTitle(b.Clock)))}
	if b.Ending == store.Idle {
		blocks = append(blocks, v.Text("result.idle", v.DurationSlot("idle", round.MaxIdle)))
	}
	blocks = append(blocks, v.ShowResult(b.Overview)...)
	if b.NoWin != "" {
		blocks = append(blocks, v.Note(string(b.NoWin)))
	}
	return v.Public(append(blocks, v.Rematch(b.Game)...)...)
}

// Starting tells its starter that a game is on its way to the channel.
func Starting(v *view.View, c round.Clock) chat.Reply {
	if c.Night.ID != "" {
		return v.Replacing(v.Text("night.starting", text.Count(c.Night.Rounds)))
	}
	return v.Replacing(chat.Text{chat.Plain(v.GameEntry(c, ".starting"))})
}

// AlreadyPlaying points to the game that holds the channel.
func AlreadyPlaying(v *view.View, g store.Game) chat.Reply {
	if g.Ending != store.Running {
		return v.Private(v.Text("night.between_rounds"))
	}
	return v.Private(v.Text("game.already_playing", v.GameSlot("game", g.Kind), v.StarterSlot(g.Starter, g.Own)), JoinGame(v, g))
}

// JoinGame returns a row with the button that opens a channel's game.
func JoinGame(v *view.View, g store.Game) chat.Buttons {
	return chat.Buttons{view.Primary(v.Button("button.join", view.OpenAction(round.GameRef(g)), v.GameSlot("game", g.Kind)))}
}

// ChallengeStarting tells its starter that a challenge is on its way to the channel.
func ChallengeStarting(v *view.View, c store.Solo) chat.Reply {
	return v.Private(v.Text("challenge.starting", view.Moment("at", c.ClosesAt)), chat.Buttons{view.Primary(v.Button("button.play", view.OpenAction(round.SoloRef(c))))})
}
