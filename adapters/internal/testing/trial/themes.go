package trial

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	weeklyTheme = "Weekly theme"
	weeklyTiles = 42
	// So many other words, of so many letters or more, earn a hint.
	wordsPerHint, otherLetters = 3, 4
)

var (
	// rowShown fits a board both as text and in a picture's description.
	rowShown    = regexp.MustCompile(`(?:^|[\s:])([\p{Lu}ß.](?: [\p{Lu}ß.]){2,})`)
	foundShown  = regexp.MustCompile(`Found: ([A-Z, ]+)`)
	othersShown = regexp.MustCompile(`Other words: ([A-Z, ]+)`)
	restShown   = regexp.MustCompile(`The rest: ([A-Z, ]+)`)
)

// list returns in lower case the words that a pattern captures.
func (a answer) list(shown *regexp.Regexp) []string {
	if found := shown.FindStringSubmatch(a.text); found != nil {
		return lexicon.Fields(strings.ToLower(found[1]))
	}
	return nil
}

// tiles returns the rows of a themed board on which nothing is found yet, and all of its letters.
func (a answer) tiles() (rows [][]string, letters []rune) {
	for _, found := range rowShown.FindAllStringSubmatch(a.described+"\n"+a.text, -1) {
		row := strings.Fields(strings.ToLower(found[1]))
		letters = append(letters, []rune(strings.ReplaceAll(strings.Join(row, ""), ".", ""))...)
		for i := range row {
			row[i] = strings.ReplaceAll(row[i], ".", grid.Hole)
		}
		rows = append(rows, row)
	}
	return rows, letters
}

// exactBoard returns the board that is shown, if it has just the letters of some words and traces each in one way.
func exactBoard(shown answer, words []string) (grid.Board, error) {
	rows, letters := shown.tiles()
	want := []rune(strings.Join(words, ""))
	slices.Sort(letters)
	slices.Sort(want)
	board, err := grid.NewBoard(rows)
	if err == nil && slices.Equal(letters, want) {
		traces, err := grid.CountAll(context.Background(), board, grid.Diagonal, words)
		if err == nil && !slices.ContainsFunc(traces, func(t grid.Counted) bool { return t.Count != 1 }) {
			return board, nil
		}
	}
	return board, fmt.Errorf("the words %v do not cover the board of %q %q", words, shown.text, shown.described)
}

// showsWords checks that a position lists exactly the words that counted.
func showsWords(shown answer, list *regexp.Regexp, words []string) error {
	if !slices.Equal(shown.list(list), words) {
		return fmt.Errorf("after %v the bot shows %q", words, shown.text)
	}
	return nil
}

// theme has a player earn a hint in the week's theme, take it and find every word. All of that must outlast the faults.
func (s *scenario) theme(r *run) {
	s.awaitDay(r)
	words := s.scoutTheme(r)
	opened := s.ask(r, "/daily theme", weeklyTheme)
	board, err := exactBoard(opened, words)
	r.must(err)
	s.earnHint(r, board, words)
	if _, linked := s.platform.(discord); linked && r.site != nil {
		s.findOnPage(r, opened, words)
	} else {
		s.find(r, s.place.seat, foundShown, words)
	}
	<-s.disturbed.Done()
	solved := s.ask(r, "/daily theme", fmt.Sprintf("all %d words, with 1 hint.", len(words)))
	r.must(showsWords(solved, foundShown, words))
	s.done.add("weekly themes")
}

// scoutTheme learns the week's words from another player, who gives up.
func (s *scenario) scoutTheme(r *run) []string {
	scout := s.place.seated(s.place.seat + 1)
	askUntilAnswered(r, s.platform, scout, "/daily theme", weeklyTheme)
	askUntilAnswered(r, s.platform, scout, "/wordbot giveup", "The rest", "not playing anything")
	return askUntilAnswered(r, s.platform, scout, "/daily theme", "The rest").list(restShown)
}

func (s *scenario) earnHint(r *run, board grid.Board, theme []string) {
	listing, err := grid.Query{Board: board, Moves: grid.Diagonal, MinLetters: otherLetters}.List(r.ctx, lexicon.English())
	r.must(err)
	var others []string
	for _, entry := range listing.Words {
		if len(others) < wordsPerHint && !slices.Contains(theme, entry.Word) {
			others = append(others, entry.Word)
		}
	}
	s.find(r, s.place.seat, othersShown, others)
	// A try whose answer was lost may have taken it.
	s.ask(r, "/wordbot hint", "marked tiles make a word", "to earn a hint")
}

// find plays words on a themed board, and checks a list in each position that comes back.
func (s *scenario) find(r *run, seat int, list *regexp.Regexp, words []string) {
	for i, word := range words {
		reply, doubted := s.guess(r, s.random, seat, word)
		// A board that its last word has ended is checked later.
		if ended := doubted && i == len(words)-1 && reply.gameIsOver(); !ended {
			r.must(showsWords(reply, list, words[:i+1]))
		}
		s.count(r, word, reply, doubted)
	}
}
