// Package relay is the game in which a channel builds one ladder, a word each.
package relay

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/walk"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// turnWait is how long the last mover leaves the next word to others.
const turnWait = 30 * time.Second

// Game implements [game.Game].
type Game struct{}

// stored is a relay's puzzle. Its field tags are a storage format.
type stored struct {
	Ladder   puzzle.Ladder `json:"ladder"`
	Duration time.Duration `json:"duration"`
}

// Name implements [game.Game].
func (Game) Name() string { return "relay" }

// Summary implements [game.Game].
func (Game) Summary() string { return "the channel builds one ladder, a word each" }

// Examples implements [game.Game].
func (Game) Examples() []string { return walk.Examples() }

// Make implements [game.Game].
func (g Game) Make(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, text string) (game.Setup, error) {
	ladder, options, err := walk.Make(ctx, lex, random, g.Name(), text)
	if err != nil {
		return game.Setup{}, err
	}
	return game.NewSetup(stored{ladder, cmp.Or(options.Duration, game.LongestGame)}, options)
}

// Resume implements [game.Game].
func (Game) Resume(lex *lexicon.Lexicon, puzzle json.RawMessage, moves []game.Move) (game.Match, error) {
	m := &match{lex: lex}
	if err := json.Unmarshal(puzzle, &m.stored); err != nil {
		return nil, err
	}
	m.walk = walk.Resume(lex, m.Ladder, moves...)
	for _, move := range moves {
		m.note(move)
	}
	return m, nil
}

type match struct {
	stored
	lex     *lexicon.Lexicon
	walk    *walk.Walk
	players []chat.ID // those who have played a word, in order
	latest  game.Move
}

func (m *match) note(move game.Move) {
	m.latest = move
	if move.Verb == game.Guess && !slices.Contains(m.players, move.Player) {
		m.players = append(m.players, move.Player)
	}
}

func (m *match) Play(move game.Move) game.Verdict {
	if verdict, refused := m.refuseOutOfTurn(move); refused {
		verdict.Halts = true
		return verdict
	}
	verdict := m.walk.Play(move)
	if verdict.Record != nil {
		m.note(*verdict.Record)
	}
	return verdict
}

func (m *match) refuseOutOfTurn(move game.Move) (v game.Verdict, refused bool) {
	if move.Verb == game.GiveUp {
		return game.Refuse(chat.NoReaction, say.Text("A relay is a team game. Its starter or an admin can end it with {}", chat.Usage("/play stop"))), true
	}
	steps := m.walk.Steps()
	if len(steps) == 0 || m.walk.Finished() {
		return game.Verdict{}, false
	}
	last := steps[len(steps)-1]
	if move.Verb == game.Undo && last.Player != move.Player {
		return game.Refuse(chat.NoReaction, say.Text("Only {}, who played {}, can undo it.", say.Player(last.Player), say.Word(last.Word))), true
	}
	wait := last.At.Add(turnWait).Sub(move.At)
	waits := move.Verb == game.Guess && last.Player == move.Player && len(m.players) > 1 && wait > 0
	// A word that is illegal anyway gets its own reason, and in a thread stays chat.
	if waits && m.Ladder.Judge(m.lex, last.Word, move.Word) == puzzle.Legal {
		return game.Refuse(chat.TooSoon, say.Text("It is somebody else's turn. You can go again in {}.", say.Duration(max(wait, time.Second)))), true
	}
	return game.Verdict{}, false
}

func (m *match) Subject() game.Subject { return m.walk.Subject() }

func (*match) Rules() game.Rules {
	return game.Rules{
		Title: "Ladder relay",
		How:   say.Text("Build one ladder together, a word each. Once two have joined, nobody moves twice running for {}.", say.Duration(turnWait)),
		Open:  true, Announces: true,
	}
}

func (*match) Verbs(chat.ID) []game.Verb { return []game.Verb{game.Guess, game.Undo, game.Hint} }

func (m *match) Deadline(start time.Time) time.Time { return start.Add(m.Duration) }

func (m *match) Over() bool { return m.walk.Solved() }

func (m *match) Show() []chat.Block { return walk.Show(m.lex, m.Ladder) }

// Scoreboard is nil, as each move has a line of its own.
func (*match) Scoreboard() []chat.Block { return nil }

func (m *match) Announce() []chat.Block {
	ladder, who := m.walk.Ladder(), say.Player(m.latest.Player)
	switch steps := len(m.walk.Steps()); m.latest.Verb {
	case game.Guess:
		return []chat.Block{say.Text("{} played {}: {}.", who, say.Word(m.latest.Word), chat.Plain(m.walk.Progress(steps-1))), ladder}
	case game.Undo:
		return []chat.Block{say.Text("{} took a word back.", who), ladder}
	default:
		return nil
	}
}

func (m *match) Describe(chat.ID) []chat.Block {
	if m.walk.Solved() {
		return []chat.Block{m.walk.Ladder(), say.Text("The team made it in {}.", m.walk.Score())}
	}
	return m.walk.Describe()
}

func (m *match) Result() game.Result {
	story := say.Text("The team did not reach {}.", say.Word(m.Ladder.To))
	if m.walk.Solved() {
		story = say.Text("The team made it in {}.", m.walk.Score())
	}
	if hints := m.walk.Hints(); hints > 0 {
		story = say.Text("{} It used {}.", story, say.Count(hints, "hint"))
	}
	result := game.Result{Blocks: []chat.Block{story, m.walk.Ladder()}}

	words := map[chat.ID][]string{}
	for _, step := range m.walk.Steps() {
		words[step.Player] = append(words[step.Player], step.Word)
	}
	var credits []chat.Span
	for _, player := range m.players {
		own := words[player]
		result.Standings = append(result.Standings, game.Standing{Player: player, Score: len(own), Won: m.walk.Solved() && len(own) > 0})
		if len(own) > 0 {
			credits = append(credits, say.Text("{} ({})", say.Player(player), say.Words(own)))
		}
	}
	if more := len(credits) - 2*game.MostRanked; more > 0 {
		credits = append(credits[:2*game.MostRanked], say.Count(more, "other"))
	}
	if len(credits) > 0 {
		result.Blocks = append(result.Blocks, say.Text("Built by {}.", say.List("and", credits...)))
	}
	result.Blocks = append(result.Blocks, walk.Answers(m.lex, m.Ladder, m.walk.Words())...)
	return result
}
