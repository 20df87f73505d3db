package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// settings lists what /wordbot-admin set can change.
func settings() []command {
	return []command{
		{name: "puzzles", argument: optional("value", puzzleChoices()...), run: (*Bot).setPuzzles},
		{name: "days", argument: optional("value", "daily", "weekdays", "mon,wed,fri"), run: (*Bot).setDays},
		{name: "language", argument: optional("value", view.Languages()...), run: (*Bot).setLanguage},
		{name: "ping", argument: optional("value", "off"), run: (*Bot).setPing},
	}
}

func completeSetting(typed string) []string {
	var lines []string
	for _, setting := range settings() {
		for _, value := range setting.argument.choices {
			lines = append(lines, setting.name+" "+value)
		}
	}
	return startingWith(lines...)(typed)
}

func (b *Bot) showSettings(ctx context.Context, c call) (chat.Reply, error) {
	status, err := b.daily.Status(ctx, c.Group)
	return b.view(c.Group).Settings(status, c.Channel), err
}

// set answers /wordbot-admin set. A control leads back to the settings that it was on.
func (b *Bot) set(ctx context.Context, c call) (chat.Reply, error) {
	name, value := chat.SplitCommand(c.Text)
	setting := find(settings(), name)
	switch {
	case name == "" || setting != nil && value == "":
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.missing", Fix: "/wordbot-admin settings"})
	case setting == nil:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.unknown", Typed: name, Fix: reason.FixName("/wordbot-admin set ", name, value, namesOf(settings()))})
	}
	c.Text = value
	reply, err := setting.run(b, ctx, c)
	if err != nil || c.Source != chat.Pressed {
		return reply, err
	}
	status, err := b.daily.Status(ctx, c.Group)
	return b.view(c.Group).Settings(status, c.Channel, reply.Blocks...), err
}

func puzzleChoices() []string { return append(gameRules().Names(round.Daily), view.AllPuzzles) }

func (b *Bot) setPuzzles(ctx context.Context, c call) (chat.Reply, error) {
	named := slices.DeleteFunc(words.Split(strings.ToLower(c.Text)), func(word string) bool { return word == "and" || word == "only" })
	unknown := func(name string) bool { return name != "all" && !slices.Contains(puzzleChoices(), name) }
	if len(named) == 0 || slices.ContainsFunc(named, unknown) {
		bad := reason.Reason{Code: "setting.bad_puzzles", Typed: c.Text}
		for _, name := range puzzleChoices() {
			bad.Choices = append(bad.Choices, reason.Choice{Label: name, Command: "/wordbot-admin set puzzles " + name})
		}
		return chat.Reply{}, reason.Mistake(bad)
	}
	chosen := ""
	if len(slices.Compact(named)) == 1 && gameRules().Named(round.Daily, named[0]) != nil {
		chosen = named[0]
	}
	return b.view(c.Group).PuzzlesSet(chosen), b.daily.SetChosenGame(ctx, c.Group, chosen)
}

func (b *Bot) setLanguage(ctx context.Context, c call) (chat.Reply, error) {
	name, code := strings.TrimRight(c.Text, ".! "), b.options.Language
	if chosen, known := lexicon.FindLanguage(name); known {
		code = chosen.Code()
	} else if !strings.EqualFold(name, "default") {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.bad_language", Typed: c.Text, Choices: view.LanguageChoices()})
	}
	err := b.daily.SetLanguage(ctx, c.Group, code)
	if err == nil {
		_, err = b.readGroup(ctx, c.Group)
	}
	return b.view(c.Group).Say(reason.Reason{Code: "settings.language_set"}), err
}

func (b *Bot) setDays(ctx context.Context, c call) (chat.Reply, error) {
	off, ok := calendar.ParseDays(c.Text)
	if !ok {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.bad_days", Typed: c.Text})
	}
	return b.view(c.Group).DaysSet(off), b.daily.SetDays(ctx, c.Group, off)
}

func (b *Bot) setPing(ctx context.Context, c call) (chat.Reply, error) {
	role, canPing, err := findRole(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	return b.view(c.Group).PingSet(role, canPing), b.store.Update(ctx, c.Group, func(tx *store.Tx) error { return tx.SetPingRole(role) })
}

// findRole returns no role for "off".
func findRole(ctx context.Context, c call) (role chat.ID, canPing bool, err error) {
	if words.SaysOff(c.Text) {
		return "", false, nil
	}
	if role, canPing, err = c.rights.FindRole(ctx, c.Text); errors.Is(err, chat.ErrNoRole) {
		err = reason.Mistake(reason.Reason{Code: "ping.no_role", Typed: c.Text})
	} else if why, refused := outbox.Refusal(err); refused {
		err = reason.Mistake(why)
	}
	return role, canPing, err
}
