package play

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
	"github.com/wordbot/wordbot/bot/internal/words"
)

const (
	maxNightRounds = 12
	// nightBreak is added to the countdown of each round after the first.
	nightBreak = 20 * time.Second
	// nightHold is how long a night keeps its channel after a round, while its next is being posted.
	nightHold = 2 * time.Minute
	// nightPatience is the longest outage between two rounds that a night goes on after.
	nightPatience = 30 * time.Minute
)

// IsDifficulty reports whether a lower-case word is one of a night's difficulties.
func IsDifficulty(word string) bool { return word == "easy" || word == "medium" || word == "hard" }

// ReadNight reads a number of rounds and a difficulty, in either order. Rounds is 0 if it is left out.
func ReadNight(options []string) (night store.Night, _ error) {
	for _, word := range options {
		switch rounds, err := strconv.Atoi(word); {
		case err == nil && rounds >= 1 && rounds <= maxNightRounds:
			night.Rounds = rounds
		case IsDifficulty(word):
			night.Options = word
		case word != "round" && word != "rounds":
			return night, reason.Mistake(reason.Reason{Code: "night.bad_option", Typed: word, Limit: maxNightRounds, Fix: action.Play.With("night")})
		}
	}
	return night, nil
}

func (s *Service) firstRound(asked store.Night) store.Night {
	return store.Night{Round: 1, Rounds: cmp.Or(asked.Rounds, len(s.NightGames)), Options: asked.Options}
}

// StartNight answers /play night.
func (s *Service) StartNight(ctx context.Context, r scope.Request) (chat.Reply, error) {
	night, err := ReadNight(words.Split(strings.ToLower(r.Text)))
	if err != nil {
		return chat.Reply{}, err
	}
	night = s.firstRound(night)
	o, err := s.nightOrder(night)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.start(ctx, r, o, night)
}

func (s *Service) nightOrder(night store.Night) (order, error) {
	return s.readOrder(round.Channel, s.NightGames[(night.Round-1)%len(s.NightGames)]+" "+night.Options)
}

// goesOn reports whether a game's night is to have another round, as far as the game itself can tell.
func goesOn(g store.Game) bool {
	return g.Night.Round < g.Night.Rounds && !g.Night.Ends && (g.Ending == store.Played || g.Ending == store.Idle)
}

// betweenRounds returns the channel's last game if its night still holds the channel, or else nil.
func (s *Service) betweenRounds(db store.Reader, channel chat.ID) (*store.Game, error) {
	g, err := db.LatestGame(channel)
	if g == nil || !goesOn(*g) || s.Now().Sub(g.EndedAt) > nightHold {
		return nil, err
	}
	return g, nil
}

// followRound posts a night's table after a game's result and starts the next round, or posts its podium.
// Each step is recorded, so it can be cut short anywhere and run again.
func (s *Service) followRound(ctx context.Context, p *publisher) error {
	db, g := p.sc.Read(ctx), p.game
	wentOn, wentErr := db.NightWentOn(g.Night)
	scores, scoresErr := standings.RankNight(db, g.Night)
	if err := errors.Join(wentErr, scoresErr); err != nil || wentOn {
		return err
	}
	if goesOn(g.Game) && !p.sc.Dormant() && g.Moves > 0 && p.now.Sub(g.EndedAt) <= nightPatience {
		if _, err := s.Outbox.Send(ctx, p.message("table", g.EndedAt, channelview.NightTable(p.v, g.Night, scores))); err != nil {
			return err
		}
		if started, err := s.startNextRound(ctx, p.sc, g.Game); started || err != nil && !reason.IsMistake(err) {
			return err
		}
	}
	if err := p.sc.Update(ctx, func(tx *store.Tx) error { return tx.EndNightWith(g.ID) }); err != nil {
		return err
	}
	_, err := s.Outbox.Send(ctx, p.message("podium", g.EndedAt, channelview.NightPodium(p.v, g.Night, scores)))
	if err != nil || g.Starter != "" {
		return err
	}
	return p.sc.Update(ctx, func(tx *store.Tx) error { return tx.WakeWeeklyNight(p.now) })
}

// startNextRound reports false if the night was stopped, or its channel taken, meanwhile.
func (s *Service) startNextRound(ctx context.Context, sc *scope.Scope, last store.Game) (started bool, err error) {
	night := last.Night
	night.Round++
	o, err := s.nightOrder(night)
	if err != nil {
		return false, err
	}
	game, err := s.makeGame(ctx, scope.Request{Request: chat.Request{Group: sc.Group, Channel: last.Channel}, Scope: sc}, o)
	if err != nil {
		return false, err
	}
	err = sc.Update(ctx, func(tx *store.Tx) error {
		latest, err := tx.LatestGame(last.Channel)
		started = latest != nil && latest.ID == last.ID && goesOn(*latest)
		if !started {
			return err
		}
		game.Night, game.Starter = night, latest.Starter
		return s.add(tx, game, nightBreak)
	})
	return started, err
}
