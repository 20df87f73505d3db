package season

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const players = 4

// team is a group that plays, and all that it has been shown.
type team struct {
	platform
	on   chat.Platform
	name string
	// shift gives the teams' players different habits.
	shift   int
	answers []message
	recount recount
}

// types sends a command, and fails unless the answer holds the phrase.
func (t *team) types(ctx context.Context, user int, line, want string) (message, error) {
	answer, err := t.ask(ctx, user, line)
	t.answers = append(t.answers, answer)
	if err != nil {
		return answer, fmt.Errorf("%s on %s: %w", line, t.on, err)
	}
	if !strings.Contains(answer.text, want) {
		return answer, fmt.Errorf("%s on %s got %q, want %q", line, t.on, answer.text, want)
	}
	return answer, nil
}

func (t *team) postsWith(phrase string) []message {
	return slices.DeleteFunc(t.posts(), func(m message) bool { return !strings.Contains(m.text, phrase) })
}

// puzzles is what a morning's post asks for.
type puzzles struct{ from, to, board string }

var (
	ladderShown = regexp.MustCompile(`\b([A-Z]+) (?:in)?to ([A-Z]+),`)
	foundShown  = regexp.MustCompile(`(\d+) of (\d+)(?: everyday words)?, \d+ point`)
	rowsShown   = regexp.MustCompile(`Rows: (.*)\.`)
)

func readPuzzles(post message) (puzzles, error) {
	ends, rows := ladderShown.FindStringSubmatch(post.text), rowsShown.FindStringSubmatch(strings.Join(post.pictures, "\n"))
	if ends == nil || rows == nil {
		return puzzles{}, fmt.Errorf("a ladder or a board is missing from %s", post.whole)
	}
	return puzzles{ends[1], ends[2], strings.NewReplacer("; ", "/", ", ", "/").Replace(rows[1])}, nil
}

// play has each player follow a habit on a day of the month.
func (t *team) play(ctx context.Context, day int, p puzzles) error {
	for user := range players {
		var err error
		switch habit := (user + t.shift) % players; {
		case habit == 0: // has the most points, but not in the best 20 days
			err = t.climb(ctx, day, user, p, 1)
		case habit == 1 && day > 2+t.shift && day <= 22:
			err = t.climb(ctx, day, user, p, 0)
		case habit == 2 && day%(10+10*t.shift) == 0:
			err = t.climb(ctx, day, user, p, 2)
		case habit == 3 && (day == 8 || day == 20): // a Saturday, whose board has holes, and a day when all four play
			err = t.hunt(ctx, day, user, p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// climb plays a shortest ladder, which earns 10 points less 2 for each hint.
func (t *team) climb(ctx context.Context, day, user int, p puzzles, hints int) error {
	query, err := ladder.Parse(lexicon.English(), p.from+" "+p.to)
	if err != nil {
		return err
	}
	shortest, err := ladder.Solve(ctx, lexicon.English(), query)
	if err != nil {
		return err
	}
	_, err = t.types(ctx, user, "/daily ladder", p.from)
	for i := 0; err == nil && i < hints; i++ {
		_, err = t.types(ctx, user, "/wordbot hint", "💡")
	}
	if err != nil {
		return err
	}
	points := 10 - 2*hints
	t.recount.add(day, user, points)
	_, err = t.types(ctx, user, "/guess "+strings.Join(shortest.Path[1:], " "), fmt.Sprint(points, " points"))
	return err
}

// hunt plays some of the board's words, which earns their share of the everyday ones in tenths.
func (t *team) hunt(ctx context.Context, day, user int, p puzzles) error {
	words, err := boardWords(ctx, p.board)
	if err != nil {
		return err
	}
	if _, err := t.types(ctx, user, "/daily hunt", "Daily hunt"); err != nil {
		return err
	}
	answer, err := t.types(ctx, user, "/guess "+strings.Join(words[:min(len(words)/2, 60)], " "), "✓")
	found := foundShown.FindStringSubmatch(answer.text)
	if err != nil || found == nil {
		return errors.Join(err, fmt.Errorf("the hunt shows %q", answer.text))
	}
	some, _ := strconv.Atoi(found[1])
	all, _ := strconv.Atoi(found[2])
	t.recount.add(day, user, 10*some/all)
	return nil
}

func boardWords(ctx context.Context, board string) (words []string, err error) {
	query, err := grid.Parse(lexicon.English(), board+" boggle")
	if err != nil {
		return nil, err
	}
	listing, err := grid.Query{Board: query.Board, Moves: query.Moves}.List(ctx, lexicon.English())
	for _, entry := range listing.Words {
		if len(entry.Word) >= 4 {
			words = append(words, entry.Word)
		}
	}
	return words, err
}
