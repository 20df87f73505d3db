package standings

import (
	"maps"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// NightScore is a player's points in a game night.
type NightScore struct {
	User   chat.ID
	Points int
}

// nightPoints returns what a place in one round earns. Anybody who played gets 1.
func nightPoints(place int) int {
	if podium := []int{5, 3, 2}; place >= 1 && place <= len(podium) {
		return podium[place-1]
	}
	return 1
}

// RankNight returns a night's table after one of its rounds, best first.
func RankNight(db store.Reader, night store.Night) (scores []NightScore, _ error) {
	results, err := db.NightResults(night)
	points := map[chat.ID]int{}
	for _, r := range results {
		points[r.User] += nightPoints(r.Place)
	}
	for _, user := range slices.Sorted(maps.Keys(points)) {
		scores = append(scores, NightScore{user, points[user]})
	}
	slices.SortStableFunc(scores, func(a, b NightScore) int { return b.Points - a.Points })
	return scores, err
}
