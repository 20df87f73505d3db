package hunt

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/find"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const mostOwnShown, mostMissedShown = 30, 5

type match struct {
	stored
	lex     *lexicon.Lexicon
	players []chat.ID // in the order of their first word
	words   map[chat.ID][]string
	finders map[string][]chat.ID
}

func (m *match) apply(move game.Move) {
	if m.words[move.Player] == nil {
		m.players = append(m.players, move.Player)
	}
	m.words[move.Player] = append(m.words[move.Player], move.Word)
	m.finders[move.Word] = append(m.finders[move.Word], move.Player)
}

func (m *match) Play(move game.Move) game.Verdict {
	finders := m.finders[move.Word]
	switch {
	case move.Verb != game.Guess:
		return game.Refuse(chat.NoReaction, say.Text("A hunt takes only guesses. Its starter or an admin can end it with {}", chat.Usage("/play stop")))
	case slices.Contains(finders, move.Player):
		return game.Refuse(chat.Repeated, say.Text("You have already found {}.", say.Word(move.Word)))
	case len(finders) > 0 && !m.Secret:
		return game.Refuse(chat.Repeated, say.Text("{} already found {}.", say.Player(finders[0]), say.Word(move.Word)))
	}
	if verdict, refused := find.Refuse(m.lex, m.Hunt, move.Word); refused {
		return verdict
	}
	m.apply(move)
	return game.Accept(move, say.Text("{} +{}", say.Word(move.Word), say.Number(m.points(move.Word))))
}

// points gives a rare word only 1, so that knowing a word list is no strategy.
func (m *match) points(word string) int {
	if m.Hunt.IsEveryday(word) {
		return grid.Points(word)
	}
	return 1
}

func (m *match) total(words []string) int {
	sum := 0
	for _, word := range words {
		sum += m.points(word)
	}
	return sum
}

// unshared returns the words that nobody else found.
func (m *match) unshared(player chat.ID) []string {
	return slices.DeleteFunc(slices.Clone(m.words[player]), func(word string) bool { return len(m.finders[word]) > 1 })
}

func (m *match) Subject() game.Subject { return game.Subject{Tiles: m.Hunt.Tiles} }

func (m *match) Rules() game.Rules {
	rules := game.Rules{
		Title: "Word hunt", How: say.Text("The first to find a word scores it. Long everyday words score most."), Open: true,
		Countdown: game.Countdown,
		MaxWords:  10, RefusalLimit: 5, RefusalWait: 5 * time.Second,
	}
	if m.Secret {
		rules.Title, rules.Open = "Secret word hunt", false
		rules.How = say.Text("Guesses are private, and a word that two players find scores for neither. Long everyday words score most.")
	}
	return rules
}

func (*match) Verbs(chat.ID) []game.Verb { return []game.Verb{game.Guess} }

func (m *match) Deadline(start time.Time) time.Time { return start.Add(m.Duration) }

// Over is never true, since rare words are left even when the everyday ones are gone.
func (*match) Over() bool { return false }

func (m *match) Show() []chat.Block { return []chat.Block{find.Task(m.Hunt), say.Board(m.Hunt.Tiles)} }

func (*match) Announce() []chat.Block { return nil }

func (m *match) ranking(line func(player chat.ID) (score int, detail chat.Text)) []say.Place {
	places := make([]say.Place, len(m.players))
	for i, player := range m.players {
		places[i].Player = player
		places[i].Score, places[i].Detail = line(player)
	}
	slices.SortStableFunc(places, func(a, b say.Place) int { return cmp.Compare(b.Score, a.Score) })
	return places
}

func (m *match) scoreLine(player chat.ID) (int, chat.Text) {
	words := m.unshared(player)
	points := m.total(words)
	detail := say.Text("{} from {}", say.Count(points, "point"), say.Count(len(words), "word"))
	if cancelled := len(m.words[player]) - len(words); cancelled > 0 {
		detail = say.Text("{}, {} cancelled", detail, say.Number(cancelled))
	}
	return points, detail
}

func (m *match) Scoreboard() []chat.Block {
	if !m.Secret {
		return say.Ranking(m.ranking(m.scoreLine), game.MostRanked)
	}
	// Points would tell which words are shared.
	return say.Ranking(m.ranking(func(player chat.ID) (int, chat.Text) {
		return len(m.words[player]), chat.Text{say.Count(len(m.words[player]), "word")}
	}), game.MostRanked)
}

func (m *match) Describe(player chat.ID) []chat.Block {
	words := m.words[player]
	if len(words) == 0 {
		return []chat.Block{find.TextBoard(m.Hunt), say.Text("You have no points yet. {}", find.Task(m.Hunt))}
	}
	points := chat.Strong(say.Count(m.total(words), "point"))
	if m.Secret {
		points = "up to " + points
	}
	return []chat.Block{find.TextBoard(m.Hunt), say.Text("You have {}: {}", points, find.Latest(words, mostOwnShown))}
}

func (m *match) Result() game.Result {
	places := m.ranking(m.scoreLine)
	result := game.Result{Blocks: say.Ranking(places, game.MostRanked)}
	best := ""
	for _, place := range places {
		won := place.Score > 0 && place.Score == places[0].Score
		result.Standings = append(result.Standings, game.Standing{Player: place.Player, Score: place.Score, Won: won})
		for _, word := range m.unshared(place.Player) {
			if best == "" || cmp.Or(cmp.Compare(m.points(word), m.points(best)), cmp.Compare(len(word), len(best))) > 0 {
				best = word
			}
		}
	}
	missed := find.Missed(m.lex, m.Hunt, func(word string) bool { return len(m.finders[word]) > 0 })
	traced := best
	if best != "" {
		result.Blocks = append(result.Blocks, say.Text("Best word: {} by {}, for {}.", say.Word(best), say.Player(m.finders[best][0]), say.Count(m.points(best), "point")))
	} else {
		result.Blocks = append(result.Blocks, say.Text("Nobody scored."))
	}
	if len(missed) > 0 {
		result.Blocks = append(result.Blocks, say.Text("The best that got away: {}.", say.Words(missed[:min(mostMissedShown, len(missed))])))
		traced = cmp.Or(traced, missed[0])
	}
	if traced != "" {
		result.Blocks = append(result.Blocks, find.Traced(m.Hunt, traced))
	}
	return result
}
