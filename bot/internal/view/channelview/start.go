package channelview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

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
	return v.Private(v.Text("game.already_playing", v.GameSlot("game", g.Kind), v.PlayerSlot(g.Starter)), JoinGame(v, g))
}

// JoinGame returns a row with the button that opens a channel's game.
func JoinGame(v *view.View, g store.Game) chat.Buttons {
	return chat.Buttons{view.Primary(v.Button("button.join", view.OpenAction(round.GameRef(g)), v.GameSlot("game", g.Kind)))}
}

// ChallengeStarting tells its starter that a challenge is on its way to the channel.
func ChallengeStarting(v *view.View, c store.Solo) chat.Reply {
	return v.Private(v.Text("challenge.starting", view.Moment("at", c.ClosesAt)), chat.Buttons{view.Primary(v.Button("button.play", view.OpenAction(round.SoloRef(c))))})
}
