package store

import (
	"slices"
	"strings"
)

// The statements name their arguments in a row called asked. An empty round_id asks for the player's latest.
const (
	asked = `(SELECT CAST($1 AS TEXT) AS group_id, CAST($2 AS TEXT) AS user_id, NULLIF(CAST($3 AS TEXT), '') AS round_id,
		NULLIF(CAST($4 AS TEXT), '') AS kind, CAST($5 AS TEXT) AS channel_id, NULLIF(CAST($6 AS TEXT), '') AS thread,
		CAST($7 AS TEXT) AS day_key, CAST($8 AS TEXT) AS player_key) AS asked`

	lastAttempt = ` FROM attempts WHERE group_id = asked.group_id AND user_id = asked.user_id AND focus > 0 ORDER BY day DESC, focus DESC LIMIT 1)`
	lastCasual  = ` FROM plays WHERE group_id = asked.group_id AND user_id = asked.user_id AND focus > 0 ORDER BY focus DESC LIMIT 1)`
	threadGame  = `SELECT games.id FROM posts JOIN games ON games.group_id = posts.group_id AND games.id = posts.game_id
		WHERE posts.group_id = asked.group_id AND posts.message_id = asked.thread`
)

type activityRow struct {
	Activity
	attempt                   Attempt
	solo                      Solo
	game                      Game
	seat                      Seat
	seated                    bool
	attemptFocus, casualFocus int64
}

// activityPart is the piece of a statement that reads one kind of round, and says where its columns go.
type activityPart struct {
	selected, joins string
	into            func(*activityRow) columns
}

var (
	focusPart = activityPart{
		selected: `(SELECT focus` + lastAttempt + `, (SELECT focus` + lastCasual,
		into:     func(a *activityRow) columns { return columns{&a.attemptFocus, &a.casualFocus} },
	}
	barredPart = activityPart{
		selected: `EXISTS (SELECT 1 FROM unranked WHERE day_key = asked.day_key AND player_key = asked.player_key)`,
		into:     func(a *activityRow) columns { return columns{&a.Barred} },
	}
	dailyPart = activityPart{
		selected: dayOutline + `, ` + qualified("attempts", attemptColumns+`, moves`),
		joins: `LEFT JOIN days ON days.group_id = asked.group_id AND days.day = COALESCE(asked.round_id, (SELECT day` + lastAttempt + `)
			LEFT JOIN attempts ON attempts.group_id = asked.group_id AND attempts.day = days.day AND attempts.user_id = asked.user_id`,
		into: func(a *activityRow) columns {
			return slices.Concat(a.Day.outline(), a.attempt.columns())
		},
	}
	casualPart = activityPart{
		selected: qualified("plays", casualColumns+`, moves`) + `, ` + qualified("solos", soloColumns),
		joins: `LEFT JOIN solos ON solos.group_id = asked.group_id AND solos.id = COALESCE(asked.round_id, (SELECT round_id` + lastCasual + `)
			LEFT JOIN plays ON plays.group_id = asked.group_id AND plays.user_id = asked.user_id
				AND plays.round_id = COALESCE(asked.round_id, (SELECT round_id` + lastCasual + `)
				AND plays.kind = COALESCE(solos.kind, asked.kind, (SELECT kind` + lastCasual + `)`,
		into: func(a *activityRow) columns { return append(a.Casual.columns(), a.solo.columns()...) },
	}
	gamePart = activityPart{
		selected: qualified("games", gameColumns) + `, ` + qualified("game_players", seatColumns) + `, game_players.user_id IS NOT NULL,
			game_moves.number + 1, ` + qualified("game_moves", moveColumns),
		joins: `LEFT JOIN games ON games.group_id = asked.group_id AND games.id = COALESCE(asked.round_id,
				(` + threadGame + ` AND games.ending = '' LIMIT 1),
				(SELECT id FROM games WHERE group_id = asked.group_id AND channel_id = asked.channel_id ORDER BY number DESC LIMIT 1),
				(` + threadGame + ` LIMIT 1))
			LEFT JOIN game_players ON game_players.group_id = asked.group_id AND game_players.game_id = games.id AND game_players.user_id = asked.user_id
			LEFT JOIN game_moves ON game_moves.group_id = asked.group_id AND game_moves.game_id = games.id
				AND game_moves.number = (SELECT MAX(number) FROM game_moves WHERE group_id = asked.group_id AND game_id = games.id)`,
		into: func(a *activityRow) columns {
			return slices.Concat(a.game.columns(), a.seat.columns(), columns{&a.seated, &a.GameMoves}, a.LastMove.columns())
		},
	}

	selectLatest = newActivityQuery(focusPart, dailyPart, casualPart, gamePart)
	selectDaily  = newActivityQuery(focusPart, barredPart, dailyPart)
	selectCasual = newActivityQuery(focusPart, barredPart, casualPart)
	selectSeated = newActivityQuery(barredPart, gamePart)
)

// activityQuery runs a statement with the arguments of asked.
type activityQuery func(s session, args ...any) ([]activityRow, error)

func newActivityQuery(parts ...activityPart) activityQuery {
	var selected, joins []string
	for _, p := range parts {
		selected, joins = append(selected, p.selected), append(joins, p.joins)
	}
	text := `SELECT ` + strings.Join(selected, ", ") + ` FROM ` + asked + ` ` + strings.Join(joins, " ")
	into := func(row *activityRow) (fields columns) {
		for _, p := range parts {
			fields = append(fields, p.into(row)...)
		}
		return fields
	}
	return func(s session, args ...any) ([]activityRow, error) { return allJoined(s, into, text, args...) }
}
