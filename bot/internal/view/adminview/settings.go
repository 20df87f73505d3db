package adminview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// AllPuzzles is the value of the setting "puzzles" that chooses every daily.
const AllPuzzles = "both"

// Settings shows an admin in the channel here every setting with its control, after any news of what they have just done.
func Settings(v *view.View, s Status, here chat.ID, news ...chat.Block) chat.Reply {
	ping := v.Text("ping.unset")
	if s.Settings.PingRole != "" {
		ping = v.Text("status.ping", text.Span("role", chat.Role(s.Settings.PingRole)))
	}
	blocks := slices.Concat(news, []chat.Block{
		v.Heading("settings.heading"), describeSchedule(v, s.Scope, here), v.Text("settings.language"),
		view.Sentences(v.Text("settings.puzzles", text.Span("games", ChosenGames(v, s.Settings.ChosenGame))), weeklyGames(v, s.Settings.GamesOff)), ping,
	}, s.Champion, []chat.Block{
		v.Text("settings.words", text.Number("allowed", len(s.Allowed)), text.Number("denied", len(s.Denied)), text.Number("suggested", len(s.Suggestions))),
		describeModeration(v, s),
	})
	if s.League != nil {
		blocks = append(blocks, v.Text("settings.league", text.Plain("league", s.League.Settings.LeagueName)))
	}
	// Only its founder can change the settings that a league shares.
	if switches := weeklySwitches(v, s.Settings.GamesOff); s.FollowsFounder {
		blocks = append(blocks, view.Row(switches)...)
	} else {
		languages := chat.Choice{Prompt: v.String("settings.choose_language"), Options: LanguageChoices()}
		blocks = slices.Concat(blocks, []chat.Block{append(puzzleButtons(v, s.Settings.ChosenGame), switches...)}, daysChoice(v, s.Schedule), []chat.Block{languages})
	}
	return v.Replacing(append(blocks, moderationMenu(v, s, here), scheduleButtons(v, s, here))...)
}

// ChosenGames words a group's choice of one daily, or with "" of all.
func ChosenGames(v *view.View, chosen string) chat.Text {
	names := v.Names(round.Daily)
	if chosen != "" {
		names = []string{chosen}
	}
	return v.And(view.Each(names, func(name string) chat.Span { return v.Text("settings.game", v.GameSlot("game", name)) }))
}

// PuzzlesSet confirms a choice of one daily, or with "" of all.
func PuzzlesSet(v *view.View, chosen string) chat.Reply {
	return v.Private(v.Text("settings.puzzles_set", text.Span("games", ChosenGames(v, chosen))))
}

func puzzleButtons(v *view.View, chosen string) (buttons chat.Buttons) {
	for _, name := range v.Names(round.Daily) {
		if name != chosen {
			buttons = append(buttons, v.Button("button.only_game", action.Set.With("puzzles", name), v.GameSlot("game", name)))
		}
	}
	if chosen != "" {
		buttons = append(buttons, v.Button("button.both_games", action.Set.With("puzzles", AllPuzzles)))
	}
	return buttons
}

// DaysSet confirms the days of a group's schedule.
func DaysSet(v *view.View, off calendar.DaysOff) chat.Reply {
	return v.Private(v.Text("settings.days_set", text.Span("days", Days(v, off))))
}

// daysChoice offers the usual weeks, and to add or drop each day.
func daysChoice(v *view.View, p *store.Schedule) []chat.Block {
	if p == nil {
		return nil
	}
	menu := chat.Choice{Prompt: v.String("settings.choose_days")}
	offer := func(label string, off calendar.DaysOff) {
		set := action.Set.With("days", off.String())
		offered := slices.ContainsFunc(menu.Options, func(o chat.Option) bool { return o.Action.Text == set.Text })
		if off != p.DaysOff && len(off.Played()) > 0 && !offered {
			menu.Options = append(menu.Options, chat.Option{Label: label, Action: set})
		}
	}
	for _, day := range calendar.EveryDay.Played() {
		id := "settings.drop_day"
		if p.DaysOff.Has(day) {
			id = "settings.add_day"
		}
		offer(v.String(id, text.Span("day", v.Weekday(day))), p.DaysOff^1<<day)
	}
	offer(v.String("settings.every_day"), calendar.EveryDay)
	offer(v.String("settings.weekdays"), calendar.WeekdaysOnly)
	return []chat.Block{menu}
}

func scheduleButtons(v *view.View, s Status, here chat.ID) chat.Buttons {
	buttons := chat.Buttons{v.Button("button.schedule", action.Schedule.With())}
	if p := s.Schedule; p != nil {
		days := " " + p.DaysOff.String()
		buttons = chat.Buttons{
			v.Button("button.change_time", action.Schedule.With(p.Zone+days)), v.Button("button.change_zone", action.Schedule.With(s.Calendar.Clock()+days)),
		}
		if p.Paused || p.Channel != here {
			// Changing the time from here would move the post too.
			buttons = chat.Buttons{PostHereButton(v, s.Calendar)}
		}
		if !p.Paused {
			buttons = append(buttons, v.Button("button.pause", action.Pause.With()))
		}
	}
	ping := v.Button("button.no_ping", action.Set.With("ping", "off"))
	if s.Settings.PingRole == "" {
		ping = chat.Button{Label: v.String("command.wordbot-admin_set.form_title"), Action: action.Set.With("ping"), Form: true}
	}
	return append(buttons, ping, v.Button("button.status", action.Status.With()))
}

// LanguageAction returns the command that sets a group's language.
func LanguageAction(l *lexicon.Language) chat.Action { return action.Set.With("language", l.Code()) }

// LanguageChoices lists the commands that set each language, under its own name.
func LanguageChoices() []chat.Option {
	return view.Each(lexicon.Languages(), func(l *lexicon.Language) chat.Option {
		return chat.Option{Label: l.OwnName(), Action: LanguageAction(l)}
	})
}
