package play

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// startMessage announces the game. It holds the puzzle, or else the countdown to it.
func (p publisher) startMessage(revealed bool) chat.Reply {
	g := p.g
	rules, deadline := g.match.Rules(), g.match.Deadline(g.StartsAt)
	blocks := []chat.Block{chat.Heading(rules.Title), say.Text("Started by {}. {}", say.Player(g.Starter), rules.How)}
	if !revealed {
		return chat.Public(append(blocks,
			say.Text("Get ready! The puzzle appears here {}, and you have {}.", chat.Moment{At: g.StartsAt, Relative: true}, say.Duration(deadline.Sub(g.StartsAt))))...)
	}
	ends := say.Text("Ends {}.", chat.Moment{At: deadline, Relative: true})
	if deadline.Sub(g.StartsAt) > idleLimit {
		ends = say.Text("Ends {}, or after {} without a move.", chat.Moment{At: deadline, Relative: true}, say.Duration(idleLimit))
	}
	return chat.Public(slices.Concat(blocks, g.match.Show(), []chat.Block{ends, p.howToJoin(), g.publicButtons()})...)
}

func (g *session) calledOff() chat.Reply {
	return chat.Public(chat.Heading(g.match.Rules().Title), say.Text("Started by {}, and now over.", say.Player(g.Starter)))
}

func (p publisher) howToJoin() chat.Note {
	how := say.Note("Anyone can join: type {} or press a button.", chat.Usage("/guess WORD"))
	if p.ThreadGuesses && p.g.match.Rules().Open {
		how = append(how, chat.Plain(" In this message's thread, type just the word."))
	}
	if p.Outbox.ThreadsRefuseCommands(p.g.Channel.Platform()) {
		how = append(how, chat.Plain(" Commands do not work inside a thread."))
	}
	return how
}

func (g *session) publicButtons() chat.Buttons {
	guess := game.Buttons(g.tag(), game.Guess)[0]
	guess.Primary = false
	return chat.Buttons{g.playButton("Play"), guess}
}

// scoreboard has no blocks if there is nothing to show.
func (g *session) scoreboard() chat.Reply {
	scores := g.match.Scoreboard()
	if len(scores) == 0 {
		return chat.Reply{}
	}
	title := chat.Text{chat.Strong(g.match.Rules().Title + " · scoreboard")}
	if g.Ending != store.Running {
		return chat.Public(title, say.Note("The game is over, and its result has the final scores."))
	}
	blocks := append([]chat.Block{title}, scores...)
	return chat.Public(append(blocks, say.Note("Ends {}.", chat.Moment{At: g.match.Deadline(g.StartsAt), Relative: true}), g.publicButtons())...)
}

func (g *session) resultMessage() chat.Reply {
	blocks := []chat.Block{chat.Heading(g.match.Rules().Title + " · result")}
	if g.Ending == store.Idle {
		blocks = append(blocks, say.Text("Nobody moved for {}, so the game ended.", say.Duration(idleLimit)))
	}
	result := g.match.Result()
	blocks = append(blocks, result.Blocks...)
	somebodyWon := slices.ContainsFunc(result.Standings, func(s game.Standing) bool { return s.Won })
	if why := g.whyNoWin(len(result.Standings)); why != "" && (somebodyWon || g.Ending == store.Stopped) {
		blocks = append(blocks, chat.Note{chat.Plain(why)})
	}
	return chat.Public(append(blocks, g.rematchButtons())...)
}
