package store

// Night places a game in a game night. It is zero for a game on its own.
type Night struct {
	ID            string // of the night's first game
	Round, Rounds int    // Round counts from 1
	Options       string // for each of its games
	// Ends is set if the night ends with this game, however many were to follow.
	Ends bool
}

// NightResults returns the users and the places of those who played in a night's games, up to a round.
func (r Reader) NightResults(n Night) ([]Result, error) {
	return all(r.session, func(s *Result) columns { return columns{&s.User, &s.Place} },
		`SELECT user_id, place FROM game_players WHERE group_id = $1 AND place <> 0 AND`+notBanned+`
		AND game_id IN (SELECT id FROM games WHERE group_id = $1 AND night_id = $2 AND night_round <= $3)`, r.group, n.ID, n.Round)
}

// NightWentOn reports whether a night has a game after a round.
func (r Reader) NightWentOn(n Night) (bool, error) {
	return value[bool](r.session, `SELECT TRUE FROM games WHERE group_id = $1 AND night_id = $2 AND night_round > $3 LIMIT 1`, r.group, n.ID, n.Round)
}

// EndNightWith makes a game the last of its night.
func (t *Tx) EndNightWith(id string) error {
	t.changedRound(id)
	return t.exec(`UPDATE games SET ends_night = TRUE WHERE group_id = $1 AND id = $2`, t.group, id)
}
