package game

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Game is a kind of game that a channel plays together.
type Game interface {
	// Name is what follows /play. It is stored with each game.
	Name() string
	// Summary says in a few words what the game is.
	Summary() string
	// Examples lists options that the game takes, for help and autocomplete.
	Examples() []string
	// Make returns a new puzzle for the options that a player typed. Bad options
	// give a [*say.MistakeError].
	Make(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, options string) (Setup, error)
	// Resume returns the position after moves that this game accepted.
	Resume(lex *lexicon.Lexicon, puzzle json.RawMessage, moves []Move) (Match, error)
}

// Setup is a new game's puzzle.
type Setup struct {
	// Puzzle is stored as it is, so Resume must read every earlier release's.
	Puzzle  json.RawMessage
	Options Options
}

// NewSetup stores a game's own record of its puzzle.
func NewSetup[P any](puzzle P, options Options) (Setup, error) {
	encoded, err := json.Marshal(puzzle)
	return Setup{Puzzle: encoded, Options: options}, err
}

// Match is the position of one game in a channel.
type Match interface {
	Position
	Rules() Rules
	// Deadline returns when a game that began at start ends, given the moves so far.
	Deadline(start time.Time) time.Time
	// Over reports whether the moves have ended the game before its deadline.
	Over() bool

	// Show presents the puzzle to the channel.
	Show() []chat.Block
	// Scoreboard is the public standing, or nil if there is none to show.
	Scoreboard() []chat.Block
	// Announce is a public line for the latest move, or nil.
	Announce() []chat.Block
	// Describe shows one player their position, as text.
	Describe(player chat.ID) []chat.Block
	// Verbs lists the moves that are worth offering a player now.
	Verbs(player chat.ID) []Verb
	Result() Result
}

// Rules are what the bot needs to know to run a match.
type Rules struct {
	Title string
	// How explains the game without giving away its puzzle.
	How chat.Text
	// Open is set if guesses are made in the open, and so may be typed in a thread.
	Open bool
	// Announces is set if [Match.Announce] has lines for the channel.
	Announces bool
	// Countdown is the wait before the puzzle is shown.
	Countdown time.Duration
	// MaxWords, if set, is the most words in a guess.
	MaxWords int
	// RefusalLimit, if set, is how many refusals running bring a wait of RefusalWait.
	RefusalLimit int
	RefusalWait  time.Duration
}

// Countdown is long enough for a channel to notice a game before it begins.
const Countdown = 10 * time.Second

// MostRanked is how many players a scoreboard or a result names.
const MostRanked = 10

// Result is how a match ended.
type Result struct {
	Blocks []chat.Block
	// Standings has everyone who made a move.
	Standings []Standing
}

// Standing is one player's stored result. What Score counts is up to the game.
type Standing struct {
	Player chat.ID
	Score  int
	Won    bool
}
