package daily

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// TagName names the tag by which a button points at one date's puzzle.
const TagName = "daily"

// Target is one date's puzzle.
type Target struct {
	Date calendar.Date
	Name string
}

// Tag writes the target for a button's command.
func (t Target) Tag() string { return say.Tag(TagName, string(t.Date)+"/"+t.Name) }

// ParseTarget reads the value of a tag that [Target.Tag] wrote.
func ParseTarget(value string) (Target, error) {
	date, name, _ := strings.Cut(value, "/")
	if calendar.Date(date).Time().IsZero() || !slices.Contains(Names(), name) {
		return Target{}, say.Mistake("There is no such puzzle. {} opens today's.", chat.Usage("/daily"))
	}
	return Target{calendar.Date(date), name}, nil
}

func (t Target) button(label string) chat.Button {
	return chat.Button{Label: label, Command: "/daily " + t.Tag()}
}

// sitting is one player's attempts at one day's puzzles.
type sitting struct {
	*today
	day      *store.Day
	puzzles  []game.Daily
	attempts map[string]*store.Attempt // one for each puzzle, stored or not
}

func (t *today) sit(day *store.Day, user chat.ID) (*sitting, error) {
	s := &sitting{today: t, day: day, puzzles: puzzlesOf(t.lex, day), attempts: map[string]*store.Attempt{}}
	for _, p := range s.puzzles {
		s.attempts[p.Name()] = &store.Attempt{Date: day.Date, User: user, Kind: p.Name()}
	}
	stored, err := t.db.OwnAttempts(user, day.Date)
	for _, attempt := range stored {
		s.attempts[attempt.Kind] = &attempt
	}
	return s, err
}

// sitAt returns the sitting for a target that could still be played when r was sent.
func (t *today) sitAt(target Target, r chat.Request) (*sitting, error) {
	day, err := t.db.Day(target.Date)
	if err != nil {
		return nil, err
	}
	if day != nil {
		s, err := t.sit(day, r.User)
		begun := s.attempts[target.Name].Focus > 0
		if err != nil || r.Sent.Before(day.ClosesAt) || begun && r.Sent.Before(day.ClosesAt.Add(grace)) {
			return s, err
		}
	}
	return nil, &say.MistakeError{Blocks: []chat.Block{
		say.Text("The {} of {} has closed.", chat.Plain(target.Name), chat.Plain(target.Date.Long())),
		chat.Buttons{{Label: "Play today's", Command: "/daily " + target.Name, Primary: true}},
	}}
}

// focus makes an attempt the one that moves go to, and reports whether it was not.
func (s *sitting) focus(attempt *store.Attempt) (changed bool) {
	changed = attempt.Focus == 0
	for _, other := range s.attempts {
		if other != attempt && other.Focus >= attempt.Focus {
			attempt.Focus, changed = other.Focus+1, true
		}
	}
	return changed
}

func (s *sitting) resume(name string) game.Attempt {
	return named(s.puzzles, name).Resume(s.attempts[name].Moves)
}

// position is the private reply that shows where a player stands in a puzzle.
func (s *sitting) position(r chat.Request, name string, feedback ...chat.Block) (chat.Reply, error) {
	attempt, target := s.resume(name), Target{s.day.Date, name}
	blocks := slices.Concat([]chat.Block{chat.Heading("Daily " + name + " · " + s.day.Date.Long())}, feedback, attempt.Describe())

	note := say.Text("Closes {}.", chat.Moment{At: s.day.ClosesAt})
	switch outcome := attempt.Outcome(); {
	case !r.Sent.Before(s.day.ClosesAt):
		note = say.Text("This puzzle has closed. Moves until {} keep your streak, and are unranked.", chat.Moment{At: s.day.ClosesAt.Add(grace)})
	case s.attempts[name].Spoiled:
		note = say.Text("{} You are unranked today.", note)
	case outcome.KeepsStreak:
		streak, err := s.streak(r.User)
		if err != nil {
			return chat.Reply{}, err
		}
		note = say.Text("🔥 Streak: {}. {}", say.Count(streak, "day"), note)
	}
	blocks = append(blocks, chat.Note(note))

	if verbs := attempt.Verbs(); len(verbs) > 0 {
		blocks = append(blocks, game.Buttons(target.Tag(), verbs...))
	}
	if next := s.nextButtons(name, attempt.Outcome()); len(next) > 0 {
		blocks = append(blocks, next)
	}
	return chat.Reply{Replace: true, Dialog: true, Blocks: blocks}, nil
}

func (s *sitting) nextButtons(name string, outcome game.Outcome) chat.Buttons {
	if !outcome.Finished && !outcome.KeepsStreak {
		return nil
	}
	buttons := chat.Buttons{{Label: "Share", Command: "/wordbot share " + Target{s.day.Date, name}.Tag()}}
	for _, p := range s.puzzles {
		if other := p.Name(); other != name && !s.attempts[other].Finished && s.now.Before(s.day.ClosesAt) {
			buttons = append(buttons, Target{s.day.Date, other}.button("Play the "+other))
		}
	}
	return buttons
}
