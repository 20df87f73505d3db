package command

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// settings lists what /wordbot-admin set can change.
func (t *Table) settings() []entry {
	return append([]entry{
		{name: "puzzles", argument: optional("value", t.puzzleChoices()...), run: (*Service).setPuzzles},
		{name: "days", argument: optional("value", "daily", "weekdays", "mon,wed,fri"), run: (*Service).setDays},
		{name: "language", argument: optional("value", text.Languages()...), run: (*Service).setLanguage},
		{name: "ping", argument: optional("value", "off"), run: (*Service).setPing},
		{name: "champion", argument: optional("value", "off"), run: (*Service).setChampion},
		{name: "channels", argument: optional("value", "here", "all"), run: (*Service).setChannels},
		{name: "solvers", argument: oneOf(adminview.SolverAudiences()), run: (*Service).setSolvers},
		{name: "own", argument: oneOf(adminview.OwnPosters()), run: (*Service).setOwn},
	}, t.weekSettings()...)
}

func oneOf[S ~string](values []S) *argument {
	return optional("value", view.Each(values, func(value S) string { return string(value) })...)
}

func (t *Table) completeSetting(typed string) []string {
	var lines []string
	for _, setting := range t.settings() {
		for _, value := range setting.argument.choices {
			lines = append(lines, setting.name+" "+value)
		}
	}
	return startingWith(lines...)(typed)
}

func (s *Service) showSettings(ctx context.Context, r scope.Request) (chat.Reply, error) {
	status, err := s.readStatus(ctx, r.Scope)
	return adminview.Settings(s.view(r), status, r.Channel), err
}

// set answers /wordbot-admin set.
func (s *Service) set(ctx context.Context, r scope.Request) (chat.Reply, error) {
	name, value := chat.SplitCommand(r.Text)
	setting := find(s.Table.settings(), name)
	switch {
	case name == "" || setting != nil && value == "":
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.missing", Fix: action.Settings.With()})
	case setting == nil:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.unknown", Typed: name, Fix: reason.FixName(action.Set, name, value, namesOf(s.Table.settings()))})
	}
	r.Text = value
	reply, err := setting.run(s, ctx, r)
	return s.backToSettings(ctx, r, reply, err)
}

// backToSettings puts the reply to a control above the settings that the control was on.
func (s *Service) backToSettings(ctx context.Context, r scope.Request, reply chat.Reply, err error) (chat.Reply, error) {
	if err != nil || r.Source != chat.Pressed {
		return reply, err
	}
	status, err := s.readStatus(ctx, r.Scope)
	return adminview.Settings(s.view(r), status, r.Channel, reply.Blocks...), err
}

func (t *Table) puzzleChoices() []string {
	return append(t.games.Names(round.Daily), adminview.AllPuzzles)
}

func (s *Service) setPuzzles(ctx context.Context, r scope.Request) (chat.Reply, error) {
	named := slices.DeleteFunc(words.Split(strings.ToLower(r.Text)), func(word string) bool { return word == "and" || word == "only" })
	unknown := func(name string) bool { return name != "all" && !slices.Contains(s.Table.puzzleChoices(), name) }
	if len(named) == 0 || slices.ContainsFunc(named, unknown) {
		bad := reason.Reason{Code: "setting.bad_puzzles", Typed: r.Text}
		for _, name := range s.Table.puzzleChoices() {
			bad.Choices = append(bad.Choices, chat.Option{Label: name, Action: action.Set.With("puzzles", name)})
		}
		return chat.Reply{}, reason.Mistake(bad)
	}
	chosen := ""
	if len(slices.Compact(named)) == 1 && s.Table.games.Named(round.Daily, named[0]) != nil {
		chosen = named[0]
	}
	return adminview.PuzzlesSet(s.view(r), chosen), s.Daily.SetChosenGame(ctx, r.Scope, chosen)
}

func (s *Service) setLanguage(ctx context.Context, r scope.Request) (chat.Reply, error) {
	name, code := strings.TrimRight(r.Text, ".! "), s.DefaultLanguage
	if chosen, known := lexicon.FindLanguage(name); known {
		code = chosen.Code()
	} else if !strings.EqualFold(name, "default") {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.bad_language", Typed: r.Text, Choices: adminview.LanguageChoices()})
	}
	err := s.Daily.SetLanguage(ctx, r.Scope, code)
	v := s.view(r)
	said := v.Text("settings.language_set")
	if day := r.Scope.OpenDay(); day != nil {
		said = view.Sentences(said, v.KeptLanguage(day.Language))
	}
	return v.Private(said), err
}

func (s *Service) setDays(ctx context.Context, r scope.Request) (chat.Reply, error) {
	off, ok := calendar.ParseDays(r.Text)
	if !ok {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.bad_days", Typed: r.Text})
	}
	return adminview.DaysSet(s.view(r), off), s.Daily.SetDays(ctx, r.Scope, off)
}

func (s *Service) setPing(ctx context.Context, r scope.Request) (chat.Reply, error) {
	role, canPing, err := findRole(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	r.Scope.Settings.PingRole = role // for the settings that a control leads back to
	return adminview.PingSet(s.view(r), role, canPing), r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.SetPingRole(role) })
}

func (s *Service) setChampion(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Champions.Set(ctx, r)
}

// findRole returns no role for "off".
func findRole(ctx context.Context, r scope.Request) (role chat.ID, canPing bool, err error) {
	if words.SaysOff(r.Text) {
		return "", false, nil
	}
	if role, canPing, err = r.Rights.FindRole(ctx, r.Text); errors.Is(err, chat.ErrNoRole) {
		err = reason.Mistake(reason.Reason{Code: "ping.no_role", Typed: r.Text})
	} else if why, refused := outbox.Refusal(err); refused {
		err = reason.Mistake(why)
	}
	return role, canPing, err
}
