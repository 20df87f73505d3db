package trial

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"
)

const themePost, themeResult = "Challenge: a theme\n", "Challenge: a theme · result"

var themeScoreShown = regexp.MustCompile(`(\d{3})\D+(\d+) of \d+ words`)

// somePets returns five words that are easy to lay.
func somePets(random *rand.Rand) []string {
	pets := strings.Fields("hamster rabbit parrot ferret goldfish gerbil canary budgie kitten tortoise lizard pony gecko spaniel terrier mouse")
	random.Shuffle(len(pets), func(i, j int) { pets[i], pets[j] = pets[j], pets[i] })
	return pets[:5]
}

func ownTheme(mode string, words []string) string {
	return "/play " + mode + " theme Ours: " + strings.Join(words, " ")
}

// themedChallenge is a member's own. Its author and two others find some of its words, and only those two are ranked.
func (s *scenario) themedChallenge(r *run) {
	var words []string
	seed := s.random.Uint64()
	s.startChallenge(r, func(turn int) string {
		words = somePets(rand.New(rand.NewPCG(seed, uint64(turn))))
		return ownTheme("challenge", words)
	})
	s.allow(picturePost)
	posted := s.awaitDue(r, themePost, time.Now())
	s.live = []livePuzzle{liveTheme(posted)}
	r.must(hidesWords(posted, words))
	for i, finds := range []int{1, len(words), 2} {
		askUntilAnswered(r, s.platform, s.place.seated(1+i), playButton, "Challenge: a theme")
		s.find(r, 1+i, foundShown, words[:finds])
	}
	s.ask(r, "/play stop challenge", "You closed", "No challenge is open")
	r.must(showsThemeFinds(s.awaitDue(r, themeResult, time.Now()), map[string]int{"002": len(words), "003": 2}))
	s.done.add("themed challenges")
}

func hidesWords(shown answer, words []string) error {
	all := strings.ToLower(shown.text + shown.described)
	if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(all, word) }) {
		return fmt.Errorf("one of %v is given away by %q %q", words, shown.text, shown.described)
	}
	return nil
}

func showsThemeFinds(result answer, bySeat map[string]int) error {
	if len(themeScoreShown.FindAllString(result.text, -1)) != len(bySeat) || !maps.Equal(result.table(themeScoreShown), bySeat) {
		return fmt.Errorf("the ranked finds by seat are %v, and the result is %q", bySeat, result.text)
	}
	return nil
}

// soloTheme has a player solve a board of their own words.
func (s *scenario) soloTheme(r *run) {
	words := somePets(s.random)
	_, err := exactBoard(s.ask(r, ownTheme("solo", words), soloHeading), words)
	r.must(err)
	s.find(r, s.place.seat, foundShown, words)
	s.done.add("solo themes")
}
