package view

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// League is a league as one group's admins are told of it.
type League struct {
	Name, Language, ChosenGame string
	Calendar                   calendar.Calendar
	Live                       calendar.Date
	ClosesAt                   time.Time
	Teams                      []store.Team
	// Own is zero for a group that has yet to join.
	Own store.Team
}

func (l League) name() text.Slot { return text.Plain("league", l.Name) }

func (v *View) teamName(name string) chat.Span {
	if name == "" {
		return v.Text("league.founders")
	}
	return chat.Plain(name)
}

// leagueTerms says what a league's teams have in common.
func (v *View) leagueTerms(l League) chat.Text {
	language := "English"
	if known, ok := lexicon.FindLanguage(l.Language); ok {
		language = known.OwnName()
	}
	return v.Text("league.terms", text.Span("games", v.chosenGames(l.ChosenGame)), text.Span("days", v.days(l.Calendar.DaysOff)),
		text.Plain("time", l.Calendar.Clock()), text.Plain("zone", l.Calendar.Zone.String()), text.Plain("language", language))
}

func (v *View) nameButton(command string) chat.Button {
	b := v.Button("button.name_team", command)
	b.Form = true
	return b
}

// League answers a bare /wordbot-admin league.
func (v *View) League(l League) chat.Reply {
	table := v.Button("period.league", "/wordbot top league")
	if l.Own.LastDay != "" {
		return v.Private(v.aboutLeague(l), v.Reason(reason.Reason{Code: "league.leaving", At: l.ClosesAt, Distant: true}), chat.Buttons{table})
	}
	role := v.Text("league.member")
	if store.Founder(l.Teams) == l.Own.Group {
		role = v.Text("league.founder")
	}
	buttons := chat.Buttons{v.Button("button.invite", "/wordbot-admin league invite"), v.nameButton("/wordbot-admin league as"), table}
	return v.Private(v.aboutLeague(l), v.leagueTerms(l), role, buttons)
}

func (v *View) aboutLeague(l League) chat.Text {
	const maxListed = 25
	teams := Each(l.Teams[:min(len(l.Teams), maxListed)], func(t store.Team) chat.Span { return v.teamName(t.Name) })
	return v.Text("league.about", l.name(), text.Span("team", v.teamName(l.Own.Name)), text.Count(len(l.Teams)), text.Span("teams", text.Join(", ", teams...)))
}

// Founded goes before a new league's first invitation.
func (v *View) Founded(l League, invitation chat.Reply) chat.Reply {
	return v.Private(append([]chat.Block{Sentences(v.Text("league.founded", l.name()), v.leagueTerms(l))}, invitation.Blocks...)...)
}

// Invitation shows the line to pass on to another group's admin.
func (v *View) Invitation(l League, line string, expires time.Time) chat.Reply {
	// The other group's commands may have other names, so the line is not renamed as a command would be.
	blocks := []chat.Block{v.Text("league.invitation", l.name()), chat.Text{chat.Code(line)}, v.Note("league.invitation_note", Moment("at", expires))}
	buttons := chat.Buttons{v.Button("button.invite_another", "/wordbot-admin league invite")}
	if l.Own.Name == "" {
		blocks, buttons = append(blocks, v.Text("league.unnamed")), append(buttons, Primary(v.nameButton("/wordbot-admin league as")))
	}
	return v.Private(append(blocks, buttons)...)
}

// AskTeamName asks for the name that completes a command. A group that is about to join is told what that means.
func (v *View) AskTeamName(l League, command string) chat.Reply {
	blocks := []chat.Block{v.Text("league.ask_name", l.name(), text.Plain("line", command))}
	if l.Own.Group == "" {
		blocks = append(blocks, v.leagueTerms(l), v.Note("league.shared"))
	}
	return v.Private(append(blocks, chat.Buttons{Primary(v.nameButton(command))})...)
}

// Joined says what a new team shares, and what changes for it.
func (v *View) Joined(l League, atOnce bool, plan *Plan) chat.Reply {
	from := v.Text("league.from_next_day")
	if atOnce {
		from = v.Text("league.from_today")
	}
	blocks := []chat.Block{Sentences(v.Text("league.joined", l.name(), text.Plain("team", l.Own.Name)), from), v.leagueTerms(l), v.Text("league.shared")}
	if plan == nil || plan.Paused {
		blocks = append(blocks, chat.Buttons{Primary(v.postHereButton(l.Calendar))})
	}
	return v.Replacing(blocks...)
}

// teamRows shows a league's lines from one index to another, and the group's own if that is not among them.
func (v *View) teamRows(teams []standings.TeamPlace, from, to int) (table chat.Table) {
	place := 0
	for i, t := range teams {
		if i == 0 || t.Points != teams[i-1].Points {
			place = i + 1
		}
		name, medal := v.teamName(t.Name), v.medal(place)
		if t.Own {
			name = v.Text("league.own_team", text.Span("team", name))
		}
		if t.Points == 0 {
			medal = chat.Plain("–")
		}
		if t.Own || from <= i && i < to {
			table.Rows = append(table.Rows, []chat.Text{{medal, chat.Plain(" "), name}, v.Text("unit.point", text.Count(t.Points))})
		}
	}
	return table
}

// LeagueTables shows a page of a league's tables of the live day and of the season.
func (v *View) LeagueTables(day, season standings.LeagueTable, page int) chat.Reply {
	pages := max((len(day.Teams)+MaxRanked-1)/MaxRanked, 1)
	page = min(page, pages-1)
	from, to := page*MaxRanked, (page+1)*MaxRanked
	f := &footer{View: v}
	f.note("league.scoring", text.Number("players", store.TeamPlayers), text.Number("days", standings.BestDays))
	f.pages(commandLine{"wordbot top", string(standings.League)}, page, pages)
	return v.Replacing(f.after(
		v.Text("league.today", text.Plain("league", day.Name)), v.teamRows(day.Teams, from, to), v.Text("league.season"), v.teamRows(season.Teams, from, to),
	)...)
}

// leagueRecap tells how the teams did, or nothing for a group that is in no league.
func (v *View) leagueRecap(id string, table standings.LeagueTable) []chat.Block {
	const maxShown = 3
	if len(table.Teams) == 0 {
		return nil
	}
	return []chat.Block{v.Text(id, text.Plain("league", table.Name)), v.teamRows(table.Teams, 0, maxShown)}
}
