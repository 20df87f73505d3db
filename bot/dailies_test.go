package bot

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// madeDailies holds each puzzle that a test has made, by its [dailyKey].
var madeDailies sync.Map

// dailyKey holds all that a daily puzzle depends on.
type dailyKey struct {
	lex   *lexicon.Lexicon
	order [sha256.Size]byte
}

func shareDailies(games round.Games) {
	for i, game := range games {
		if game.Modes&round.Daily != 0 {
			games[i].Daily = sharedDaily(game.Set).makeOnce
		}
	}
}

// sharedDaily makes a puzzle only if no other test has made the same one.
type sharedDaily rules.Set

func (s sharedDaily) makeOnce(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
	digest := sha256.New()
	fmt.Fprintln(digest, s.Name, order.Seed, order.Date.Unix())
	for _, past := range order.Past {
		fmt.Fprintf(digest, "%d %s\n", past.Date.Unix(), past.Puzzle)
	}
	key := dailyKey{lex, [sha256.Size]byte(digest.Sum(nil))}
	if made, found := madeDailies.Load(key); found {
		return made.(json.RawMessage), nil
	}
	made, err := s.Daily(ctx, lex, order)
	if err == nil {
		madeDailies.Store(key, made)
	}
	return made, err
}
