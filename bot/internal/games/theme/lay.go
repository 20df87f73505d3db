package theme

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Work is counted in steps of a search, and not in time, so that the same seed lays the same board on any machine.
const (
	walkWork, filterWork, abuseWork = 400, 3_000, 100_000
	// restartWork is spent on one board before it is begun afresh, since an early word may be what is wrong.
	restartWork = 300_000
	// fullBoardWork is spent before the sheet is given holes. A pool's words get less, and so a full board.
	fullBoardWork = 10 * restartWork
	// After each roomierWork, the sheet has one more hole for every ten letters, up to mostHoleTenths.
	roomierWork, mostHoleTenths = 1_000_000, 14
	// triesPerWord is how many ways on are tried before the last word is taken up again.
	triesPerWord = 12
)

// layer lays a list of words.
type layer struct {
	*sheet
	lex, refused *lexicon.Lexicon
	random       *rand.Rand
	words        []string
	// work is what is left for the present board.
	work    int
	paths   map[string][]int
	tallies map[string]*tally
	err     error
}

// tally counts how often a word was traced astray, made the board trace a refused word, or was laid well.
type tally struct{ strays, refusals, laid int }

// fault is why a word could not be laid.
type fault struct {
	word string
	// spellsRefused is set if it made the board trace a refused word. Otherwise it was traced twice.
	spellsRefused bool
}

// lay returns a board that some words cover exactly. If the budget of work runs out first, the
// puzzle has no tiles, and the fault is the likeliest cause.
func lay(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, title string, words []string, budget int) (Puzzle, fault, error) {
	letters := countLetters(words...)
	l := &layer{sheet: newSheet(letters), lex: lex, refused: lex.OffensiveWords(), random: random, words: words}
	l.paths, l.tallies = map[string][]int{}, map[string]*tally{}
	for _, word := range words {
		l.tallies[word] = &tally{}
	}
	for spent := 0; spent < budget && l.err == nil; spent += restartWork - l.work {
		if spent >= fullBoardWork {
			tenths := min(1+(spent-fullBoardWork)/roomierWork, mostHoleTenths)
			l.sheet = newRoomySheet(letters, letters*tenths/10, random)
		}
		l.work = restartWork
		if l.fill(ctx, words) {
			made := Puzzle{Title: title, Tiles: l.tiles(), Words: words, Paths: l.cells(l.paths), Edition: lex.Edition()}
			everyday, err := puzzle.EverydayOn(ctx, lex, made.Tiles, minOtherLetters)
			made.Spare = slices.DeleteFunc(everyday, made.asksFor)
			return made, fault{}, err
		}
	}
	return Puzzle{}, l.worstFault(), l.err
}

// worstFault blames the word that failed most often for each time that it was laid well. The filter
// sees only the boards with no stray trace, so it is the cause if it refused most of those.
func (l *layer) worstFault() fault {
	failures := func(word string) float64 {
		t := l.tallies[word]
		return float64(t.strays+t.refusals) / float64(t.laid+1)
	}
	word := slices.MaxFunc(l.words, func(a, b string) int { return cmp.Compare(failures(a), failures(b)) })
	return fault{word, l.tallies[word].refusals > l.tallies[word].laid}
}

func countLetters(words ...string) int { return utf8.RuneCountInString(strings.Join(words, "")) }

// fill lays the words that are left, or leaves the sheet as it was.
func (l *layer) fill(ctx context.Context, left []string) bool {
	if len(left) == 0 {
		l.work -= abuseWork
		return !l.readsRefusedAcrossHoles() && !abuse.In(l.lex.Language()).Board(l.tiles())
	}
	for try := 0; try < triesPerWord && l.work > 0 && l.err == nil; try++ {
		i := l.random.IntN(len(left))
		word, rest := left[i], slices.Concat(left[:i], left[i+1:])
		path := l.walk(countLetters(word), l.random)
		l.work, l.err = l.work-walkWork, ctx.Err()
		if len(path) == countLetters(word) && canFill(l.regions(), rest) && l.write(ctx, word, path) && l.fill(ctx, rest) {
			return true
		}
		l.lift(path)
		delete(l.paths, word)
	}
	return false
}

// canFill reports whether the size of each region is a sum of the lengths of some of the words.
func canFill(regions []int, words []string) bool {
	isSum := [maxRows*maxCols + 1]bool{true}
	for _, word := range words {
		letters := countLetters(word)
		for sum := len(isSum) - 1; sum >= letters; sum-- {
			isSum[sum] = isSum[sum] || isSum[sum-letters]
		}
	}
	return !slices.ContainsFunc(regions, func(size int) bool { return !isSum[size] })
}

// write spells a word along a path, in either direction, and reports whether the board is still sound.
func (l *layer) write(ctx context.Context, word string, path []int) bool {
	if l.random.IntN(2) == 0 {
		slices.Reverse(path)
	}
	for i, letter := range []rune(word) {
		l.letters[path[i]] = letter
	}
	l.paths[word] = path
	for _, other := range l.words {
		if l.hasStrayTrace(other) {
			l.tallies[other].strays++
			return false
		}
	}
	l.work -= filterWork
	board, err := grid.NewBoard(l.tiles())
	refused := false
	if err == nil {
		refused, err = puzzle.HoldsAny(ctx, l.refused, board, l.words...)
	}
	l.err = err
	if refused {
		l.tallies[word].refusals++
		return false
	}
	l.tallies[word].laid++
	return err == nil
}
