package store

import (
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// LiveRound is a channel's game that has not been ended, a daily or a challenge that is open.
type LiveRound struct {
	Group chat.ID
	// ID is a daily's date.
	ID, Kind string
	Puzzle   json.RawMessage
	// StartsAt is set for a game, and ClosesAt for the others.
	StartsAt, ClosesAt time.Time
	Daily              bool
	// League is set for a league's daily, which is live while any team can play it. The group itself may be unable to.
	League chat.ID
}

// guardedLife is how long after a player has opened a puzzle in a group the guard covers that group for them.
const guardedLife = 30 * 24 * time.Hour

// guardedGroups lists the groups to guard for a player: the one that they ask in, and the last 50 in which
// they have lately opened a puzzle. A play is pruned after about as long, so no part grows with history.
const guardedGroups = `SELECT CAST($1 AS TEXT) AS id UNION SELECT group_id FROM (
	SELECT group_id FROM (
		SELECT group_id, focus AS seen_at FROM attempts WHERE user_id = $2 AND day >= $4
		UNION ALL SELECT group_id, saved_at FROM plays WHERE user_id = $2 AND saved_at >= $5
		UNION ALL SELECT group_id, active_at FROM game_players WHERE user_id = $2 AND active_at >= $5
		UNION ALL SELECT group_id, ends_at FROM followed WHERE player_key = $6 AND ends_at > $3
	) AS visits GROUP BY group_id ORDER BY MAX(seen_at) DESC, group_id LIMIT 50
) AS lately`

// A day's row has its chosen game as its kind, and all its rounds as its puzzle. A team that has left a league is still guarded for it.
const selectLiveRounds = `WITH guarded AS (` + guardedGroups + `),
	leagues AS (SELECT group_id AS id, league_id AS league FROM teams WHERE group_id IN (SELECT id FROM guarded) AND NOT gone
		UNION SELECT group_id, league_id FROM days WHERE group_id IN (SELECT id FROM guarded) AND day >= $4 AND league_id <> '')
	SELECT group_id, id, kind, puzzle, starts_at, 0 AS closes_at, FALSE AS daily, '' AS league
		FROM games WHERE group_id IN (SELECT id FROM guarded) AND ending = ''
	UNION ALL SELECT group_id, id, kind, puzzle, 0, closes_at, FALSE, ''
		FROM solos WHERE group_id IN (SELECT id FROM guarded) AND closes_at > $3
	UNION ALL SELECT guarded.id, day, chosen_game, rounds, 0, closes_at, TRUE, ''
		FROM guarded CROSS JOIN days WHERE days.group_id = guarded.id AND closes_at > $3 AND league_id = ''
		AND day = (SELECT day FROM days WHERE group_id = guarded.id AND closes_at > 0 ORDER BY day DESC LIMIT 1)
	UNION ALL SELECT leagues.id, day, chosen_game, rounds, 0, closes_at, TRUE, leagues.league
		FROM leagues CROSS JOIN days WHERE days.group_id = leagues.league AND day >= $4 AND closes_at > $3
	ORDER BY daily DESC, closes_at, id, group_id, league`

// LiveRounds returns what is being played in the groups to guard for a player, in one statement that takes no lock.
// The dailies come first. With no player, it reads only the reader's own group.
func (r Reader) LiveRounds(player chat.ID, now time.Time) (rounds []LiveRound, _ error) {
	since := now.Add(-guardedLife)
	rows, err := all(r.session, func(l *LiveRound) columns {
		return columns{&l.Group, &l.ID, &l.Kind, jsonOf(&l.Puzzle), (*millis)(&l.StartsAt), (*millis)(&l.ClosesAt), &l.Daily, &l.League}
	}, selectLiveRounds, r.group, player, millis(now), since.UTC().Format(time.DateOnly), millis(since), followKey(player))
	for _, row := range rows {
		if !row.Daily {
			rounds = append(rounds, row)
			continue
		}
		day := Day{ChosenGame: row.Kind}
		if err := json.Unmarshal(row.Puzzle, &day.Rounds); err != nil {
			return nil, err
		}
		for _, offered := range day.Offered() {
			row.Kind, row.Puzzle = offered.Name, offered.Puzzle
			rounds = append(rounds, row)
		}
	}
	return rounds, err
}
