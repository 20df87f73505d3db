package daily

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Share answers /wordbot share with the sender's results, and none of the puzzles' letters.
func (s *Service) Share(ctx context.Context, r chat.Request) (chat.Reply, error) {
	t, err := s.view(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	nothing := say.Mistake("You have no result to share yet. {} opens today's puzzles.", chat.Usage("/daily"))
	day, err := t.dayToShare(r)
	if err != nil {
		return chat.Reply{}, err
	}
	if day == nil {
		return chat.Reply{}, nothing
	}
	sitting, err := t.sit(day, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	var results chat.Text
	unranked := false
	for _, p := range sitting.puzzles {
		if attempt := sitting.attempts[p.Name()]; len(attempt.Moves) > 0 {
			results = append(results, say.Text("\n{}: {}", chat.Strong("Daily "+p.Name()), sitting.resume(p.Name()).Summary())...)
			if unranked = attempt.Spoiled; attempt.Late {
				results = append(results, chat.Plain(", after closing time"))
			}
		}
	}
	if results == nil {
		return chat.Reply{}, nothing
	}
	line := say.Text("{} · {}", say.Player(r.User), chat.Plain(day.Date.Long()))
	streak, err := t.streak(r.User)
	if streak > 1 {
		line = say.Text("{} · 🔥 {}", line, say.Count(streak, "day"))
	}
	if unranked {
		line = say.Text("{} · unranked", line)
	}
	return chat.Public(append(line, results...)), err
}

// dayToShare returns the day that a button names, or else the one that the sender played last.
func (t *today) dayToShare(r chat.Request) (*store.Day, error) {
	if value, _, tagged := say.CutTag(r.Text, TagName); tagged {
		target, err := ParseTarget(value)
		if err != nil {
			return nil, err
		}
		return t.db.Day(target.Date)
	}
	attempt, err := t.db.FocusedAttempt(r.User)
	if attempt == nil {
		return nil, err
	}
	return t.db.Day(attempt.Date)
}
