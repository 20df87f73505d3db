package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// AllPuzzles is the value of the setting "puzzles" that chooses every daily.
const AllPuzzles = "both"

// Settings shows an admin in the channel here every setting with its control, after any news of what they have just done.
func (v *View) Settings(s Status, here chat.ID, news ...chat.Block) chat.Reply {
	ping := v.Text("ping.unset")
	if s.Group.PingRole != "" {
		ping = v.Text("status.ping", span("role", chat.Role(s.Group.PingRole)))
	}
	return v.replacing(slices.Concat(
		news,
		[]chat.Block{v.heading("settings.heading"), v.planIfAny(s.Plan, here), v.Text("settings.language"), v.Text("settings.puzzles", span("games", v.chosenGames(s.Group.ChosenGame))), ping},
		[]chat.Block{v.Text("settings.words", number("allowed", len(s.Allowed)), number("denied", len(s.Denied)), number("suggested", len(s.Suggestions)))},
		v.leagueNote(s.League),
		[]chat.Block{v.puzzleButtons(s.Group.ChosenGame)}, v.daysChoice(s.Plan), []chat.Block{v.languageChoice(), v.scheduleButtons(s, here)},
	)...)
}

func (v *View) leagueNote(name string) []chat.Block {
	if name == "" {
		return nil
	}
	return []chat.Block{v.Text("settings.league", plain("league", name))}
}

func (v *View) dailyNames() (names []string) {
	for _, g := range v.games {
		if g.Modes&round.Daily != 0 {
			names = append(names, g.Rules.Name())
		}
	}
	return names
}

// chosenGames words a group's choice of one daily, or with "" of all.
func (v *View) chosenGames(chosen string) chat.Text {
	names := v.dailyNames()
	if chosen != "" {
		names = []string{chosen}
	}
	return v.And(each(names, func(name string) chat.Span { return v.Text("settings.game", v.game("game", name)) }))
}

// PuzzlesSet confirms a choice of one daily, or with "" of all.
func (v *View) PuzzlesSet(chosen string) chat.Reply {
	return v.private(v.Text("settings.puzzles_set", span("games", v.chosenGames(chosen))))
}

func (v *View) puzzleButtons(chosen string) (buttons chat.Buttons) {
	for _, name := range v.dailyNames() {
		if name != chosen {
			buttons = append(buttons, v.button("button.only_game", "/wordbot-admin set puzzles "+name, v.game("game", name)))
		}
	}
	if chosen != "" {
		buttons = append(buttons, v.button("button.both_games", "/wordbot-admin set puzzles "+AllPuzzles))
	}
	return buttons
}

// DaysSet confirms the days of a group's schedule.
func (v *View) DaysSet(off calendar.DaysOff) chat.Reply {
	return v.private(v.Text("settings.days_set", span("days", v.days(off))))
}

// daysChoice offers the usual weeks, and to add or drop each day.
func (v *View) daysChoice(p *Plan) []chat.Block {
	if p == nil {
		return nil
	}
	menu := chat.Choice{Prompt: v.String("settings.choose_days")}
	offer := func(label string, off calendar.DaysOff) {
		command := "/wordbot-admin set days " + off.String()
		offered := slices.ContainsFunc(menu.Options, func(o chat.Option) bool { return o.Command == command })
		if off != p.DaysOff && len(off.Played()) > 0 && !offered {
			menu.Options = append(menu.Options, chat.Option{Label: label, Command: command})
		}
	}
	offer(v.String("settings.every_day"), calendar.EveryDay)
	offer(v.String("schedule.weekdays"), calendar.WeekdaysOnly)
	for _, day := range calendar.EveryDay.Played() {
		id := "settings.drop_day"
		if p.DaysOff.Has(day) {
			id = "settings.add_day"
		}
		offer(v.String(id, span("day", v.Weekday(day))), p.DaysOff^1<<day)
	}
	return []chat.Block{menu}
}

func (v *View) scheduleButtons(s Status, here chat.ID) chat.Buttons {
	buttons := chat.Buttons{v.button("button.schedule", "/wordbot-admin schedule")}
	if p := s.Plan; p != nil {
		days := " " + p.DaysOff.String()
		buttons = chat.Buttons{
			v.button("button.change_time", "/wordbot-admin schedule "+p.Zone+days), v.button("button.change_zone", "/wordbot-admin schedule "+p.Calendar.Clock()+days),
		}
		if p.Paused || p.Channel != here {
			// Changing the time from here would move the post too.
			buttons = chat.Buttons{v.button("button.post_here", "/wordbot-admin schedule "+p.Calendar.String())}
		}
		if !p.Paused {
			buttons = append(buttons, v.button("button.pause", "/wordbot-admin pause"))
		}
	}
	if s.Group.PingRole != "" {
		buttons = append(buttons, v.button("button.no_ping", "/wordbot-admin set ping off"))
	}
	return append(buttons, v.button("button.status", "/wordbot-admin status"))
}

// AskToReset asks before the tables start afresh.
func (v *View) AskToReset(live calendar.Date) chat.Reply {
	answer := func(id, value string) chat.Button {
		return v.button(id, "/wordbot-admin reset "+tag.Write(tag.Answer, value))
	}
	return v.private(v.Text("reset.ask", v.date(live)), chat.Buttons{answer("button.reset", string(live)), answer("button.keep_tables", "no")})
}

// Answer gives a reason in place of the question whose button was pressed.
func (v *View) Answer(r reason.Reason) chat.Reply { return v.replacing(v.reason(r)) }

func languageCommand(l *lexicon.Language) string { return "/wordbot-admin set language " + l.Code() }

// LanguageChoices lists the commands that set each language, under its own name.
func LanguageChoices() (choices []reason.Choice) {
	for _, l := range lexicon.Languages() {
		choices = append(choices, reason.Choice{Label: l.OwnName(), Command: languageCommand(l)})
	}
	return choices
}

func (v *View) languageChoice() chat.Choice {
	menu := chat.Choice{Prompt: v.String("settings.choose_language")}
	for _, c := range LanguageChoices() {
		menu.Options = append(menu.Options, chat.Option(c))
	}
	return menu
}
