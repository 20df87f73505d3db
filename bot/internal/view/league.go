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

func (l League) name() slot { return plain("league", l.Name) }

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
	return v.Text("league.terms", span("games", v.chosenGames(l.ChosenGame)), span("days", v.days(l.Calendar.DaysOff)),
		plain("time", l.Calendar.Clock()), plain("zone", l.Calendar.Zone.String()), plain("language", language))
}

func (v *View) nameButton(command string) chat.Button {
	b := v.button("button.name_team", command)
	b.Form = true
	return b
}

// League answers a bare /wordbot-admin league.
func (v *View) League(l League) chat.Reply {
	table := v.button("period.league", "/wordbot top league")
	if l.Own.LastDay != "" {
		return v.private(v.aboutLeague(l), v.reason(reason.Reason{Code: "league.leaving", At: l.ClosesAt, Distant: true}), chat.Buttons{table})
	}
	role := v.Text("league.member")
	if store.Founder(l.Teams) == l.Own.Group {
		role = v.Text("league.founder")
	}
	buttons := chat.Buttons{v.button("button.invite", "/wordbot-admin league invite"), v.nameButton("/wordbot-admin league as"), table}
	return v.private(v.aboutLeague(l), v.leagueTerms(l), role, buttons)
}

func (v *View) aboutLeague(l League) chat.Text {
	const maxListed = 25
	teams := each(l.Teams[:min(len(l.Teams), maxListed)], func(t store.Team) chat.Span { return v.teamName(t.Name) })
	return v.Text("league.about", l.name(), span("team", v.teamName(l.Own.Name)), count(len(l.Teams)), span("teams", text.Join(", ", teams...)))
}

// Founded goes before a new league's first invitation.
func (v *View) Founded(l League, invitation chat.Reply) chat.Reply {
	return v.private(append([]chat.Block{sentences(v.Text("league.founded", l.name()), v.leagueTerms(l))}, invitation.Blocks...)...)
}

// Invitation shows the line to pass on to another group's admin.
func (v *View) Invitation(l League, line string, expires time.Time) chat.Reply {
	// The other group's commands may have other names, so the line is not renamed as a command would be.
	blocks := []chat.Block{v.Text("league.invitation", l.name()), chat.Text{chat.Code(line)}, v.Note("league.invitation_note", moment("at", expires))}
	buttons := chat.Buttons{v.button("button.invite_another", "/wordbot-admin league invite")}
	if l.Own.Name == "" {
		blocks, buttons = append(blocks, v.Text("league.unnamed")), append(buttons, primary(v.nameButton("/wordbot-admin league as")))
	}
	return v.private(append(blocks, buttons)...)
}

// AskTeamName asks for the name that completes a command. A group that is about to join is told what that means.
func (v *View) AskTeamName(l League, command string) chat.Reply {
	blocks := []chat.Block{v.Text("league.ask_name", l.name(), plain("line", command))}
	if l.Own.Group == "" {
		blocks = append(blocks, v.leagueTerms(l), v.Note("league.shared"))
	}
	return v.private(append(blocks, chat.Buttons{primary(v.nameButton(command))})...)
}

// Joined says what a new team shares, and what changes for it.
func (v *View) Joined(l League, atOnce bool, plan *Plan) chat.Reply {
	from := v.Text("league.from_next_day")
	if atOnce {
		from = v.Text("league.from_today")
	}
	blocks := []chat.Block{sentences(v.Text("league.joined", l.name(), plain("team", l.Own.Name)), from), v.leagueTerms(l), v.Text("league.shared")}
	if plan == nil || plan.Paused {
		blocks = append(blocks, chat.Buttons{primary(v.postHereButton(l.Calendar))})
	}
	return v.replacing(blocks...)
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
			name = v.Text("league.own_team", span("team", name))
		}
		if t.Points == 0 {
			medal = chat.Plain("–")
		}
		if t.Own || from <= i && i < to {
			table.Rows = append(table.Rows, []chat.Text{{medal, chat.Plain(" "), name}, v.Text("unit.point", count(t.Points))})
		}
	}
	return table
}

// LeagueTables shows a page of a league's tables of the live day and of the season.
func (v *View) LeagueTables(day, season standings.LeagueTable, page int) chat.Reply {
	pages := max((len(day.Teams)+maxRanked-1)/maxRanked, 1)
	page = min(page, pages-1)
	from, to := page*maxRanked, (page+1)*maxRanked
	f := &footer{View: v}
	f.note("league.scoring", number("players", store.TeamPlayers), number("days", standings.BestDays))
	f.pages(commandLine{"wordbot top", string(standings.League)}, page, pages)
	return v.replacing(f.after(
		v.Text("league.today", plain("league", day.Name)), v.teamRows(day.Teams, from, to), v.Text("league.season"), v.teamRows(season.Teams, from, to),
	)...)
}

// leagueRecap tells how the teams did, or nothing for a group that is in no league.
func (v *View) leagueRecap(id string, table standings.LeagueTable) []chat.Block {
	const maxShown = 3
	if len(table.Teams) == 0 {
		return nil
	}
	return []chat.Block{v.Text(id, plain("league", table.Name)), v.teamRows(table.Teams, 0, maxShown)}
}
