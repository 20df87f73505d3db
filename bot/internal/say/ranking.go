package say

import (
	"fmt"

	"github.com/wordbot/wordbot/bot/chat"
)

// Forgotten is the platform of the ids that stand in for erased players.
const Forgotten chat.Platform = "forgotten"

// Player names a user without notifying them.
func Player(id chat.ID) chat.Span {
	if id.Platform() == Forgotten {
		return chat.Plain("someone")
	}
	return chat.Mention(id)
}

// Place is a line of a ranking.
type Place struct {
	Player chat.ID
	// Score is compared with the line above: equal scores share a place.
	Score  int
	Detail chat.Text
}

// Ranking shows the first few of a list that is sorted best first, and says how
// many more there are.
func Ranking(places []Place, most int) []chat.Block {
	var table chat.Table
	for i, place := range places[:min(most, len(places))] {
		table.Rows = append(table.Rows, []chat.Text{Text("{} {}", medal(Rank(places, i)), Player(place.Player)), place.Detail})
	}
	switch more := len(places) - most; {
	case len(places) == 0:
		return nil
	case more > 0:
		return []chat.Block{table, Note("… and {} more.", Number(more))}
	}
	return []chat.Block{table}
}

// Rank returns the place, from 1, of line i of a ranking.
func Rank(places []Place, i int) int {
	for i > 0 && places[i-1].Score == places[i].Score {
		i--
	}
	return i + 1
}

func medal(rank int) chat.Plain {
	if medals := []chat.Plain{"🥇", "🥈", "🥉"}; rank <= len(medals) {
		return medals[rank-1]
	}
	return chat.Plain(fmt.Sprintf("#%d", rank))
}
