package daily

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Open answers /daily.
func (s *Service) Open(ctx context.Context, r chat.Request) (chat.Reply, error) {
	target, err := readTarget(r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.answer(ctx, r.Group, func(t *today) (chat.Reply, error) {
		sitting, err := t.openSitting(target, r)
		if err != nil {
			return chat.Reply{}, err
		}
		name := target.Name
		if name == "" {
			name = sitting.likeliest()
		}
		if attempt := sitting.attempts[name]; sitting.focus(attempt) {
			if err := t.tx.SaveAttempt(*attempt); err != nil {
				return chat.Reply{}, err
			}
		}
		if target.Name == "" {
			return sitting.overview(name), nil
		}
		return sitting.position(r, name, t.whyPaused()...)
	})
}

// readTarget leaves empty what the text does not name.
func readTarget(text string) (Target, error) {
	if value, _, tagged := say.CutTag(text, TagName); tagged {
		return ParseTarget(value)
	}
	name := strings.ToLower(strings.Trim(strings.Join(lexicon.Fields(text), " "), "\"'`*“”‘’"))
	if name != "" && !slices.Contains(Names(), name) {
		usages := say.Each(Names(), func(name string) chat.Span { return chat.Usage("/daily " + name) })
		return Target{}, say.Mistake("There is no daily called {}. Try {}", say.Quote(text), say.List("or", usages...))
	}
	return Target{Name: name}, nil
}

func (t *today) openSitting(target Target, r chat.Request) (*sitting, error) {
	if target.Date != "" {
		return t.sitAt(target, r)
	}
	day, err := t.open(t.live())
	if err != nil {
		return nil, err
	}
	return t.sit(day, r.User)
}

// likeliest returns the unfinished puzzle that was opened last, or else the first.
func (s *sitting) likeliest() string {
	best := s.attempts[s.puzzles[0].Name()]
	for _, p := range s.puzzles {
		if a := s.attempts[p.Name()]; !a.Finished && (best.Finished || a.Focus > best.Focus) {
			best = a
		}
	}
	return best.Kind
}

func (s *sitting) overview(focused string) chat.Reply {
	blocks := append([]chat.Block{title(s.day)}, s.whyPaused()...)
	for _, p := range s.puzzles {
		blocks = append(blocks, introduce(p)...)
		if len(s.attempts[p.Name()].Moves) > 0 {
			blocks = append(blocks, say.Text("You: {}", s.resume(p.Name()).Summary()))
		}
	}
	note := say.Note("Closes {}. Outside a channel game, {} now plays the {}.", chat.Moment{At: s.day.ClosesAt}, chat.Usage("/guess WORD"), chat.Plain(focused))
	return chat.Private(append(blocks, note, playButtons(s.day))...)
}

func (t *today) whyPaused() []chat.Block {
	if t.schedule == nil || t.schedule.PauseReason == "" {
		return nil
	}
	return []chat.Block{say.Note("The daily post is paused. {} An admin can then resume it with {}",
		chat.Plain(t.schedule.PauseReason), t.scheduleUsage())}
}

func title(day *store.Day) chat.Heading { return chat.Heading("Daily puzzles · " + day.Date.Long()) }

func introduce(p game.Daily) []chat.Block {
	return append([]chat.Block{chat.Text{chat.Strong("Today's " + p.Name())}}, p.Show()...)
}

func playButtons(day *store.Day) chat.Buttons {
	var buttons chat.Buttons
	for _, name := range Names() {
		button := Target{day.Date, name}.button("Play the " + name)
		button.Primary = true
		buttons = append(buttons, button)
	}
	return buttons
}
