package play

import (
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	idleLimit = 10 * time.Minute
	// transit is how long after the deadline a guess that was sent in time may still arrive.
	transit = 1500 * time.Millisecond
)

// session is a stored game, brought to its position.
type session struct {
	*store.Game
	db    store.Reader
	tx    *store.Tx // nil while only reading
	now   time.Time
	kind  game.Game
	lex   *lexicon.Lexicon
	moves []game.Move
	match game.Match
}

func (g *session) tag() string { return say.Tag(TagName, g.ID) }

// endsAt returns when the game ends if nobody moves again, and how.
func (g *session) endsAt() (time.Time, store.Ending) {
	idle := g.StartsAt.Add(idleLimit)
	if len(g.moves) > 0 {
		idle = g.moves[len(g.moves)-1].At.Add(idleLimit)
	}
	if deadline := g.match.Deadline(g.StartsAt); !deadline.After(idle) {
		return deadline, store.Played
	}
	return idle, store.Idle
}

func (g *session) timeIsUp(at time.Time) bool {
	end, _ := g.endsAt()
	return g.Ending != store.Running || !at.Before(end)
}

// end stores the result and queues its post.
func (g *session) end(ending store.Ending, at time.Time) error {
	g.Ending, g.EndedAt = ending, at
	standings := g.match.Result().Standings
	for i := range standings {
		standings[i].Won = standings[i].Won && g.whyNoWin(len(standings)) == ""
	}
	if err := g.tx.EndGame(g.ID, ending, at, standings); err != nil {
		return err
	}
	return g.tx.Wake(store.GameTask, g.ID, g.now)
}

func (g *session) endOnTime() error {
	at, ending := g.endsAt()
	return g.end(ending, at)
}

// whyNoWin returns "" if an ended game's wins count.
func (g *session) whyNoWin(players int) string {
	switch {
	case g.Ending == store.Stopped || g.Ending == store.Abandoned:
		return "The game was stopped, so no win counts."
	case g.Own:
		return "A puzzle of one's own counts no win."
	case players < 2:
		return "A win counts once two have played."
	}
	return ""
}

// position is the private reply that shows a player where they stand.
func (g *session) position(player chat.ID, feedback ...chat.Block) chat.Reply {
	blocks := append([]chat.Block{chat.Heading(g.match.Rules().Title)}, feedback...)
	switch {
	case g.timeIsUp(g.now):
		blocks = append(append(blocks, g.match.Describe(player)...), say.Note("The game is over. Its result goes to the channel."))
	case g.now.Before(g.StartsAt):
		blocks = append(blocks, say.Text("The puzzle appears in {}.", timeLeft(g.StartsAt.Sub(g.now))), chat.Buttons{g.playButton("Show the puzzle")})
	default:
		blocks = slices.Concat(blocks, g.match.Describe(player), []chat.Block{say.Note("{} left.", timeLeft(g.match.Deadline(g.StartsAt).Sub(g.now)))})
		if verbs := g.match.Verbs(player); len(verbs) > 0 {
			blocks = append(blocks, game.Buttons(g.tag(), verbs...))
		}
	}
	return chat.Reply{Replace: true, Dialog: true, Blocks: blocks}
}

func timeLeft(d time.Duration) chat.Plain { return say.Duration(max(d, time.Second)) }

// over is the answer to a move or a button that came too late.
func (g *session) over() chat.Reply {
	return chat.Reply{Replace: true, Blocks: []chat.Block{say.Text("That {} is over.", chat.Plain(g.Kind)), g.rematchButtons()}}
}

func (g *session) playButton(label string) chat.Button {
	return chat.Button{Label: label, Command: "/play " + g.tag(), Primary: true}
}

func (g *session) rematchButtons() chat.Buttons {
	return chat.Buttons{{Label: "Rematch", Command: strings.TrimSpace("/play " + g.Kind + " " + g.Options), Primary: true}}
}
