package theme

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

//go:embed themes
var themeFiles embed.FS

// The weeks and the solos have separate themes, so that no solo gives away a week's in any group.
const weeklyThemes, soloThemes = "weekly", "solo"

// pool is a theme with more words than a board holds.
type pool struct {
	title string
	words []string // as they are written
}

// pools returns a language's themes, or none if it has no such file.
func pools(language, file string) (all []pool) {
	lines, _ := labelfile.Lines(themeFiles, path.Join("themes", language, file+".txt"))
	for _, fields := range lines {
		title, words, _ := strings.Cut(strings.Join(fields, " "), ": ")
		all = append(all, pool{title, strings.Fields(words)})
	}
	return all
}

const (
	// restDays is how long a theme stays away: 52 weeks.
	restDays    = 52 * 7
	weeklyTiles = 42
	week        = 7 * 24 * time.Hour
)

var soloTiles = [...]int{puzzle.Easy: 30, puzzle.Medium: 36, puzzle.Hard: 48}

// weeklyPuzzle goes round the themes in an order that the seed decides. It passes over any
// that the group has had within restDays, as it may have in a league or from a shorter list.
func weeklyPuzzle(ctx context.Context, lex *lexicon.Lexicon, seed string, monday time.Time, past []puzzle.Dated[Puzzle]) (Puzzle, error) {
	all, number := shuffled(puzzle.Seeded(seed, "themes", 0), pools(lex.Language(), weeklyThemes)), int(monday.Unix()/int64(week.Seconds()))
	if len(all) > 0 {
		turn := (number%len(all) + len(all)) % len(all)
		all = slices.Concat(all[turn:], all[:turn])
	}
	rested := func(p pool) time.Duration {
		rest := restDays*24*time.Hour + week
		for _, other := range past {
			if other.Puzzle.Title == p.title {
				rest = min(rest, other.Date.Sub(monday).Abs())
			}
		}
		return rest
	}
	slices.SortStableFunc(all, func(a, b pool) int { return cmp.Compare(rested(b), rested(a)) })
	return layFirst(ctx, lex, puzzle.Seeded(seed, "theme", number), all, weeklyTiles)
}

func soloPuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var difficulty puzzle.Difficulty
	forChannels := option.Duration(new(time.Duration))
	line, err := option.Read(order.Command, order.Options, option.Difficulty(&difficulty), forChannels)
	if err := cmp.Or(err, line.Refuse("option.for_channels", forChannels)); err != nil {
		return rules.Setup{}, err
	}
	if line.Own != "" {
		return rules.Setup{}, mistake("theme.own.no_title", "")
	}
	made, err := layFirst(ctx, lex, order.Random, shuffled(order.Random, pools(lex.Language(), soloThemes)), soloTiles[difficulty])
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		return rules.Setup{}, mistake("theme.few_words", "")
	} else if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}

// layFirst lays the first of some themes whose words can cover a board, or returns [puzzle.ErrSmallDictionary].
func layFirst(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, themes []pool, tiles int) (Puzzle, error) {
	const draws = 100
	for _, theme := range themes {
		known := theme.knownTo(lex)
		for range draws {
			words := draw(shuffled(random, known), tiles, maxWords)
			if len(words) < minWords {
				break
			}
			if made, _, err := lay(ctx, lex, random, theme.title, words, 2*restartWork); made.Tiles != nil || err != nil {
				return made, err
			}
		}
	}
	return Puzzle{}, puzzle.ErrSmallDictionary
}

// knownTo returns the words that a dictionary has, folded. So a group's boards lack those that it denied.
func (p pool) knownTo(lex *lexicon.Lexicon) (known []string) {
	for _, written := range p.words {
		if word, err := lex.Word(written); err == nil && lex.Contains(word) {
			known = append(known, word)
		}
	}
	return known
}

// draw returns the first choice of at most some words that has exactly so many letters, or nil.
func draw(words []string, letters, most int) []string {
	for i, word := range words {
		switch left := letters - countLetters(word); {
		case left == 0:
			return []string{word}
		case left > 0 && most > 1:
			if rest := draw(words[i+1:], left, most-1); rest != nil {
				return append(rest, word)
			}
		}
	}
	return nil
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
