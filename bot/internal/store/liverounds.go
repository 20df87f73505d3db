package store

import (
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// LiveRound is a channel's game that has not been ended, a day's dailies, or a week's puzzle or a challenge that is open.
type LiveRound struct {
	Group chat.ID
	// A daily's ID is its date, its Kind the day's chosen game, and its Puzzle all the day's rounds.
	ID, Kind string
	Puzzle   []byte
	// StartsAt is set for a game, and ClosesAt for the others.
	StartsAt, ClosesAt time.Time
	Daily, Weekly      bool
	// League is set for a league's daily, which is live while any team can play it. The group itself may be unable to.
	// It is also set for a week's puzzle that the league or another of its teams has open, and the group does not.
	League chat.ID
}

// guardedLife is how long after a player has opened a puzzle in a group the guard covers that group for them.
const guardedLife = 30 * 24 * time.Hour

// guardedGroups lists the groups to guard for a player: the one that they ask in, and the last 50 in which they have lately
// opened a puzzle, each with the rest of its server or workspace. A play is pruned after about as long, so no part grows with history.
// A club that has ended counts too, since it can be started again while its puzzles are open.
const guardedGroups = `WITH lately AS (
		SELECT group_id FROM (
			SELECT group_id, focus AS seen_at FROM attempts WHERE user_id = $4 AND day >= $5
			UNION ALL SELECT group_id, saved_at FROM plays WHERE user_id = $4 AND saved_at >= $6
			UNION ALL SELECT group_id, active_at FROM game_players WHERE user_id = $4 AND active_at >= $6
			UNION ALL SELECT group_id, ends_at FROM followed WHERE player_key = $7 AND ends_at > $2
		) AS visits GROUP BY group_id ORDER BY MAX(seen_at) DESC, group_id LIMIT 50
	), homes AS (SELECT DISTINCT COALESCE(parent_id, id) AS id FROM groups WHERE id IN (SELECT CAST($1 AS TEXT) UNION SELECT group_id FROM lately)),
	guarded AS (SELECT id FROM homes UNION ALL SELECT groups.id FROM homes CROSS JOIN groups WHERE parent_id = homes.id)`

const ownGroup = `WITH guarded AS (SELECT CAST($1 AS TEXT) AS id)`

// selectLiveRounds follows a list of groups. A team that has left a league is still guarded for it.
const selectLiveRounds = `,
	leagues AS (SELECT group_id AS id, league_id AS league FROM teams WHERE group_id IN (SELECT id FROM guarded) AND NOT gone
		UNION SELECT group_id, league_id FROM days WHERE group_id IN (SELECT id FROM guarded) AND day >= $3 AND league_id <> '')
	SELECT group_id, id, kind, puzzle, starts_at, 0 AS closes_at, FALSE AS daily, FALSE AS weekly, '' AS league
		FROM games WHERE group_id IN (SELECT id FROM guarded) AND ending = ''
	UNION ALL SELECT group_id, id, kind, puzzle, 0, closes_at, FALSE, week <> '', ''
		FROM solos WHERE group_id IN (SELECT id FROM guarded) AND closes_at > $2
	UNION ALL SELECT leagues.id, solos.id, kind, puzzle, 0, MAX(closes_at), FALSE, TRUE, leagues.league
		FROM leagues CROSS JOIN solos WHERE closes_at > $2 AND week <> ''
		AND solos.group_id IN (SELECT leagues.league UNION ALL SELECT group_id FROM teams WHERE league_id = leagues.league AND NOT gone)
		AND NOT EXISTS (SELECT 1 FROM solos own WHERE own.group_id = leagues.id AND own.id = solos.id AND own.closes_at > $2)
		GROUP BY leagues.id, leagues.league, solos.id, kind, puzzle
	UNION ALL SELECT guarded.id, day, chosen_game, rounds, 0, closes_at, TRUE, FALSE, ''
		FROM guarded CROSS JOIN days WHERE days.group_id = guarded.id AND closes_at > $2 AND league_id = ''
		AND day = (SELECT day FROM days WHERE group_id = guarded.id AND closes_at > 0 ORDER BY day DESC LIMIT 1)
	UNION ALL SELECT leagues.id, day, chosen_game, rounds, 0, closes_at, TRUE, FALSE, leagues.league
		FROM leagues CROSS JOIN days WHERE days.group_id = leagues.league AND day >= $3 AND closes_at > $2
	ORDER BY daily DESC, closes_at, id, group_id, league`

// LiveRounds returns what is being played in the reader's own group. The dailies come first.
func (r Reader) LiveRounds(now time.Time) ([]LiveRound, error) {
	return r.liveRounds(ownGroup+selectLiveRounds, now)
}

// GuardedRounds is [Reader.LiveRounds] for all the groups to guard for a player, who may be "", in one statement that takes no lock.
func (r Reader) GuardedRounds(player chat.ID, now time.Time) ([]LiveRound, error) {
	since := now.Add(-guardedLife)
	return r.liveRounds(guardedGroups+selectLiveRounds, now, player, since.UTC().Format(time.DateOnly), millis(since), followKey(player))
}

func (r Reader) liveRounds(query string, now time.Time, more ...any) ([]LiveRound, error) {
	// A weekly puzzle is open the longest, and a league's teams may be two days apart.
	oldest := now.UTC().AddDate(0, 0, -11).Format(time.DateOnly)
	return all(r.session, func(l *LiveRound) columns {
		return columns{&l.Group, &l.ID, &l.Kind, &l.Puzzle, (*millis)(&l.StartsAt), (*millis)(&l.ClosesAt), &l.Daily, &l.Weekly, &l.League}
	}, query, append([]any{r.group, millis(now), oldest}, more...)...)
}

// Puzzles returns the round's one puzzle, or each that a day offers or has set aside. Decoding a day is slow, so it is left until it is needed.
func (l LiveRound) Puzzles() ([]Round, error) {
	if !l.Daily {
		return []Round{{Name: l.Kind, Puzzle: l.Puzzle}}, nil
	}
	day := Day{ChosenGame: l.Kind}
	err := json.Unmarshal(l.Puzzle, &day.Rounds)
	var puzzles []Round
	for _, r := range day.Offered() {
		puzzles = append(puzzles, r)
		for _, aside := range r.SetAside {
			puzzles = append(puzzles, Round{Name: r.Name, Puzzle: aside})
		}
	}
	return puzzles, err
}
