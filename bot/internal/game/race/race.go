// Package race is the game in which everyone builds the same ladder in private.
package race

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

const usualLength, lastCall = 5 * time.Minute, time.Minute

// Game implements [game.Game].
type Game struct{}

// stored is a race's puzzle. Its field tags are a storage format.
type stored struct {
	Ladder puzzle.Ladder `json:"ladder"`
	// Duration is zero unless the starter gave one.
	Duration time.Duration `json:"duration,omitempty"`
}

// Name implements [game.Game].
func (Game) Name() string { return "race" }

// Summary implements [game.Game].
func (Game) Summary() string { return "everyone builds the same ladder in private" }

// Examples implements [game.Game].
func (Game) Examples() []string { return walk.Examples() }

// Make implements [game.Game].
func (g Game) Make(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, text string) (game.Setup, error) {
	ladder, options, err := walk.Make(ctx, lex, random, g.Name(), text)
	if err != nil {
		return game.Setup{}, err
	}
	return game.NewSetup(stored{ladder, options.Duration}, options)
}

// Resume implements [game.Game].
func (Game) Resume(lex *lexicon.Lexicon, puzzle json.RawMessage, moves []game.Move) (game.Match, error) {
	m := &match{lex: lex, walks: map[chat.ID]*walk.Walk{}}
	if err := json.Unmarshal(puzzle, &m.stored); err != nil {
		return nil, err
	}
	for _, move := range moves {
		w := m.walkOf(move.Player)
		w.Apply(move)
		m.enter(move.Player, w)
	}
	return m, nil
}

type match struct {
	stored
	lex     *lexicon.Lexicon
	players []chat.ID // in the order of their first move
	walks   map[chat.ID]*walk.Walk
}

func (m *match) walkOf(player chat.ID) *walk.Walk {
	if w := m.walks[player]; w != nil {
		return w
	}
	return walk.Resume(m.lex, m.Ladder)
}

func (m *match) enter(player chat.ID, w *walk.Walk) {
	if m.walks[player] == nil {
		m.players, m.walks[player] = append(m.players, player), w
	}
}

func (m *match) Play(move game.Move) game.Verdict {
	if move.Verb == game.Hint {
		return game.Refuse(chat.NoReaction, say.Text("A race has no hints, so that it is the same for everyone."))
	}
	w := m.walkOf(move.Player)
	verdict := w.Play(move)
	if verdict.Record != nil {
		m.enter(move.Player, w)
	}
	return verdict
}

func (m *match) Subject() game.Subject { return walk.Resume(m.lex, m.Ladder).Subject() }

func (m *match) Rules() game.Rules {
	how := say.Text("Everyone builds the same ladder in private. Fewest steps wins, then the earliest.")
	if m.Duration == 0 {
		how = say.Text("{} The first finish at par or better starts a last minute.", how)
	}
	return game.Rules{Title: "Ladder race", How: how, Countdown: game.Countdown}
}

func (m *match) Verbs(player chat.ID) []game.Verb {
	if m.walkOf(player).Finished() {
		return nil
	}
	return []game.Verb{game.Guess, game.Undo}
}

func (m *match) Deadline(start time.Time) time.Time {
	if m.Duration != 0 {
		return start.Add(m.Duration)
	}
	deadline := start.Add(usualLength)
	for _, w := range m.walks {
		if w.Solved() && w.OverPar() <= 0 && finishedAt(w).Add(lastCall).Before(deadline) {
			deadline = finishedAt(w).Add(lastCall)
		}
	}
	return deadline
}

// Over is never true, since somebody may yet join.
func (*match) Over() bool { return false }

func finishedAt(solved *walk.Walk) time.Time { return solved.Steps()[len(solved.Steps())-1].At }

// finishers returns those who reached the goal, best first.
func (m *match) finishers() []say.Place {
	order := func(a, b chat.ID) int {
		return cmp.Or(cmp.Compare(m.walks[a].OverPar(), m.walks[b].OverPar()), finishedAt(m.walks[a]).Compare(finishedAt(m.walks[b])))
	}
	players := slices.DeleteFunc(slices.Clone(m.players), func(player chat.ID) bool { return !m.walks[player].Solved() })
	slices.SortStableFunc(players, order)
	places := make([]say.Place, len(players))
	for i, player := range players {
		places[i] = say.Place{Player: player, Score: -i, Detail: m.walks[player].Score()}
	}
	return places
}

func (m *match) Show() []chat.Block { return walk.Show(m.lex, m.Ladder) }

func (*match) Announce() []chat.Block { return nil }

func (m *match) Scoreboard() []chat.Block {
	if len(m.players) == 0 {
		return nil
	}
	finishers := m.finishers()
	count := say.Text("{} of {} finished.", say.Number(len(finishers)), say.Count(len(m.players), "player"))
	return append([]chat.Block{count}, say.Ranking(finishers, game.MostRanked)...)
}

func (m *match) Describe(player chat.ID) []chat.Block {
	w := m.walkOf(player)
	switch {
	case w.Solved():
		finishers := m.finishers()
		place := 1 + slices.IndexFunc(finishers, func(p say.Place) bool { return p.Player == player })
		return []chat.Block{w.Ladder(), say.Text("Finished in {}. That is place {} of {} so far.", w.Score(), say.Number(place), say.Number(len(finishers)))}
	case w.Finished():
		return []chat.Block{say.Text("You have left this race. The answer comes with the result.")}
	}
	return w.Describe()
}

func (m *match) Result() game.Result {
	finishers := m.finishers()
	result := game.Result{Blocks: []chat.Block{say.Text("{} to {}: {} of {} finished.",
		say.Word(m.Ladder.From), say.Word(m.Ladder.To), say.Number(len(finishers)), say.Count(len(m.players), "player"))}}
	if len(finishers) == 0 {
		result.Blocks[0] = say.Text("{} to {}: nobody finished.", say.Word(m.Ladder.From), say.Word(m.Ladder.To))
	}
	var walks []*walk.Walk
	for _, player := range m.players {
		w := m.walks[player]
		walks = append(walks, w)
		result.Standings = append(result.Standings, game.Standing{Player: player, Score: len(w.Steps()), Won: w.Solved() && finishers[0].Player == player})
	}
	result.Blocks = slices.Concat(result.Blocks, say.Ranking(finishers, game.MostRanked), walk.Answers(m.lex, m.Ladder, nil), walk.Map(m.lex, m.Ladder, walks))
	return result
}
