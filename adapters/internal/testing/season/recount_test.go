package season

import "slices"

const (
	days                  = 28
	bestDays, bestPlayers = 20, 3
)

// recount holds a team's points by day of the month and by player.
type recount [days + 1][players]int

func (c *recount) add(day, user, points int) { c[day][user] += points }

func sumOfBest(count int, points []int) (sum int) {
	for _, p := range slices.Sorted(slices.Values(points))[len(points)-count:] {
		sum += p
	}
	return sum
}

func (c *recount) teamDay(day int) int { return sumOfBest(bestPlayers, c[day][:]) }

func (c *recount) teamSeason() int {
	var points []int
	for day := range c {
		points = append(points, c.teamDay(day))
	}
	return sumOfBest(bestDays, points)
}

// player returns the points of a player's best days.
func (c *recount) player(user, count int) int {
	var points []int
	for _, day := range c {
		points = append(points, day[user])
	}
	return sumOfBest(count, points)
}

// ranking returns the players by their best days, the champion first.
func (c *recount) ranking(count int) (users []int) {
	for user := range players {
		users = append(users, user)
	}
	slices.SortStableFunc(users, func(a, b int) int { return c.player(b, count) - c.player(a, count) })
	return users
}
