package hunt

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const maxWords, maxRefusals, refusalWait = 10, 5, 5 * time.Second

type position struct {
	rules.Roster[haul]
	puzzle Puzzle
	finds  map[string]find
	// claims is one map for all words, since a map for each would be most of a long game's memory.
	claims map[claim]bool
	// found counts the everyday words among the finds.
	found  int
	marker boards.Marker
}

// haul is one player's words, with running totals.
type haul struct {
	words                      []string
	points                     int
	cancelled, cancelledPoints int
}

func (h *haul) score() int { return h.points - h.cancelledPoints }

func (h *haul) cancel(points int) {
	h.cancelled++
	h.cancelledPoints += points
}

// find is what is known of a word. It has no finders until somebody has found it.
type find struct {
	first           rules.Player
	points, finders int
}

// claim is a word that a player has found.
type claim struct {
	player rules.Player
	word   string
}

func (p *position) isFound(word string) bool { return p.finds[word].finders > 0 }

func (p *position) Apply(m rules.Move) {
	own, f := p.Enter(m.Player), p.finds[m.Word]
	if f.finders == 0 {
		f = find{first: m.Player, points: p.points(m.Word)}
		if p.puzzle.Hunt.IsEveryday(m.Word) {
			p.found++
		}
	} else {
		own.cancel(f.points)
		if f.finders == 1 {
			p.Enter(f.first).cancel(f.points)
		}
	}
	f.finders++
	p.finds[m.Word], p.claims[claim{m.Player, m.Word}] = f, true
	own.words = append(own.words, m.Word)
	own.points += f.points
}

// points gives a rare word only 1, so that knowing a word list is no strategy.
func (p *position) points(word string) int {
	if p.puzzle.Hunt.IsEveryday(word) {
		return grid.Points(word)
	}
	return 1
}

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	if a.Verb != rules.Guess {
		return rules.Refusing(reason.Reason{Code: "hunt.only_guesses"}), nil
	}
	lookup, err := boards.NewLookup(ctx, lex, p.puzzle.Hunt, a.Words)
	return rules.Referee{Fitting: lookup.OnBoard, Judge: func(m rules.Move) rules.Verdict { return p.judge(lookup, m) }}, err
}

func (p *position) judge(lookup boards.Lookup, m rules.Move) rules.Verdict {
	if p.claims[claim{m.Player, m.Word}] {
		return rules.Rule(rules.Repeated, reason.Reason{Code: "board.found_already", Word: m.Word})
	}
	if p.isFound(m.Word) && !p.puzzle.Secret {
		return rules.Rule(rules.Repeated, reason.Reason{Code: "hunt.found_by_another", Word: m.Word, Player: string(p.finds[m.Word].first)})
	}
	if verdict, refused := lookup.Refuse(m.Word); refused {
		return verdict
	}
	verdict := rules.Accept(m, reason.Reason{Code: "hunt.scored", Word: m.Word, Count: p.points(m.Word)})
	verdict.Bonus = !p.puzzle.Hunt.IsEveryday(m.Word)
	return verdict
}

func (p *position) State(_ *lexicon.Lexicon, player rules.Player) rules.State {
	own := p.Get(player)
	// In a secret hunt, nothing that a player sees depends on the others' words.
	left := boards.Missed(p.puzzle.Hunt, func(word string) bool { return p.claims[claim{player, word}] || !p.puzzle.Secret && p.isFound(word) })
	last := ""
	if len(own.words) > 0 {
		last = own.words[len(own.words)-1]
	}
	return State{p.puzzle, p.marker.Mark(p.puzzle.Hunt, last, left), slices.Clip(own.words), own.points, len(p.puzzle.Hunt.Everyday) - len(left), left}
}

func (p *position) Overview() rules.State {
	o := Overview{Puzzle: p.puzzle, Missed: boards.Missed(p.puzzle.Hunt, p.isFound)}
	bestScore := 0
	for player, h := range p.All() {
		o.Scores = append(o.Scores, Score{player, h.score(), len(h.words) - h.cancelled, h.cancelled})
		for _, word := range h.words {
			f := p.finds[word]
			longer := utf8.RuneCountInString(word) - utf8.RuneCountInString(o.Best.Word)
			better := cmp.Or(cmp.Compare(f.points, o.Best.Points), longer, cmp.Compare(h.score(), bestScore)) > 0
			if better && f.finders == 1 {
				o.Best, bestScore = BestWord{word, player, f.points}, h.score()
			}
		}
	}
	return o
}

func (p *position) Outcome(player rules.Player) rules.Outcome {
	own := p.Get(player)
	return rules.Outcome{Played: len(own.words) > 0, Points: own.score()}
}

func (p *position) Places() (places [][]rules.Player) {
	byScore := map[int][]rules.Player{}
	for player, h := range p.All() {
		if h.score() > 0 {
			byScore[h.score()] = append(byScore[h.score()], player)
		}
	}
	for _, score := range slices.Backward(slices.Sorted(maps.Keys(byScore))) {
		places = append(places, byScore[score])
	}
	return places
}

func (*position) Verbs(rules.Player) []rules.Verb { return []rules.Verb{rules.Guess} }

func (p *position) Terms() rules.Terms {
	return rules.Terms{
		Open: !p.puzzle.Secret, Countdown: rules.Countdown, Length: p.puzzle.Duration, Over: p.found == len(p.puzzle.Hunt.Everyday),
		MaxWords: maxWords, MaxRefusals: maxRefusals, RefusalWait: refusalWait,
	}
}

func (p *position) Subject() rules.Subject { return p.puzzle.Subject() }
