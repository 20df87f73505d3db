package daily

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/say"
)

const mostInTop, mostWinners = 10, 5

// period is a span of dates that ends with the live one.
type period struct {
	name, title string
	start       func(live calendar.Date) calendar.Date
}

func periods() []period {
	return []period{
		{"week", "This week", calendar.Date.Monday},
		{"month", "This month", calendar.Date.FirstOfMonth},
		{"all", "All time", func(calendar.Date) calendar.Date { return calendar.DateOf(time.Unix(0, 0).UTC()) }},
	}
}

// Periods lists what may follow /wordbot top.
func Periods() []string {
	var names []string
	for _, p := range periods() {
		names = append(names, p.name)
	}
	return names
}

func readPeriod(text string) (period, error) {
	name := strings.NewReplacer("this", "", "time", "", "ly", "", "-", "", " ", "").Replace(strings.ToLower(text))
	for _, p := range periods() {
		if name == p.name || text == "" {
			return p, nil
		}
	}
	return period{}, say.Mistake("{} is not a period. The periods are week, month and all. Try {}", say.Quote(text), chat.Usage("/wordbot top month"))
}

// Top answers /wordbot top. Its buttons open a private copy.
func (s *Service) Top(ctx context.Context, r chat.Request) (chat.Reply, error) {
	chosen, err := readPeriod(r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	t, err := s.view(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	start := chosen.start(t.live())
	dailies, err := t.rankDailies(start, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	games, err := t.rankWins(start)
	var others chat.Buttons
	for _, p := range periods() {
		if p.name != chosen.name {
			others = append(others, chat.Button{Label: p.title, Command: "/wordbot top " + p.name})
		}
	}
	blocks := slices.Concat([]chat.Block{chat.Heading("Top players · " + chosen.title)}, dailies, games, []chat.Block{others})
	return chat.Reply{Public: r.Source != chat.Pressed, Replace: true, Blocks: blocks}, err
}

func (t *today) rankDailies(start calendar.Date, asker chat.ID) ([]chat.Block, error) {
	totals, err := t.db.Totals(start, t.live())
	if len(totals) == 0 {
		return []chat.Block{say.Text("Nobody has daily points yet. {} opens today's puzzles.", chat.Usage("/daily"))}, err
	}
	places := make([]say.Place, len(totals))
	for i, total := range totals {
		places[i] = say.Place{Player: total.User, Score: total.Points, Detail: say.Text("{} in {}", points(total), say.Count(total.Days, "day"))}
	}
	blocks := say.Ranking(places, mostInTop)
	if i := slices.IndexFunc(places, func(p say.Place) bool { return p.Player == asker }); i >= mostInTop {
		blocks = append(blocks, say.Text("{} is #{}, with {}.", say.Player(asker), say.Number(say.Rank(places, i)), places[i].Detail))
	}
	return blocks, nil
}

func (t *today) rankWins(start calendar.Date) ([]chat.Block, error) {
	midnight := calendar.Calendar{Zone: t.calendar.Zone}.Opens(min(start, t.calendar.Today(t.now)))
	wins, err := t.db.WinsSince(midnight)
	if len(wins) == 0 {
		return nil, err
	}
	places := make([]say.Place, len(wins))
	for i, w := range wins {
		places[i] = say.Place{Player: w.User, Score: w.Count, Detail: chat.Text{say.Count(w.Count, "win")}}
	}
	return append([]chat.Block{chat.Text{chat.Strong("Channel games")}}, say.Ranking(places, mostWinners)...), nil
}
