package league

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Details is a league as one group's admins are told of it.
type Details struct {
	Name, Language, ChosenGame string
	Calendar                   calendar.Calendar
	Live                       calendar.Date
	ClosesAt                   time.Time
	Teams                      []store.Team
	// Own is zero for a group that has yet to join.
	Own store.Team
}

func (l Details) name() text.Slot { return text.Plain("league", l.Name) }

// leagueTerms says what a league's teams have in common.
func leagueTerms(v *view.View, l Details) chat.Text {
	language := "English"
	if known, ok := lexicon.FindLanguage(l.Language); ok {
		language = known.OwnName()
	}
	return v.Text("league.terms", text.Span("games", adminview.ChosenGames(v, l.ChosenGame)), text.Span("days", adminview.Days(v, l.Calendar.DaysOff)),
		text.Plain("time", l.Calendar.Clock()), text.Plain("zone", l.Calendar.Zone.String()), text.Plain("language", language))
}

func nameButton(v *view.View, command chat.Action) chat.Button {
	b := v.Button("button.name_team", command)
	b.Form = true
	return b
}

// showLeague answers a bare /wordbot-admin league.
func showLeague(v *view.View, l Details) chat.Reply {
	table := v.Button("period.league", action.Top.With("league"))
	if l.Own.LastDay != "" {
		return v.Private(aboutLeague(v, l), v.Reason(reason.Reason{Code: "league.leaving", At: l.ClosesAt, Distant: true}), chat.Buttons{table})
	}
	role := v.Text("league.member")
	if store.Founder(l.Teams) == l.Own.Group {
		role = v.Text("league.founder")
	}
	buttons := chat.Buttons{v.Button("button.invite", action.League.With("invite")), nameButton(v, action.League.With("as")), table}
	return v.Private(aboutLeague(v, l), leagueTerms(v, l), role, buttons)
}

func aboutLeague(v *view.View, l Details) chat.Text {
	const maxListed = 25
	teams := view.Each(l.Teams[:min(len(l.Teams), maxListed)], func(t store.Team) chat.Span { return tableview.TeamName(v, t.Name) })
	return v.Text("league.about", l.name(), text.Span("team", tableview.TeamName(v, l.Own.Name)), text.Count(len(l.Teams)), text.Span("teams", text.Join(", ", teams...)))
}

// founded goes before a new league's first invitation.
func founded(v *view.View, l Details, invitation chat.Reply) chat.Reply {
	return v.Private(append([]chat.Block{view.Sentences(v.Text("league.founded", l.name()), leagueTerms(v, l))}, invitation.Blocks...)...)
}

// showInvitation shows the line to pass on to another group's admin.
func showInvitation(v *view.View, l Details, line string, expires time.Time) chat.Reply {
	// The other group's commands may have other names, so the line is not renamed as a command would be.
	blocks := []chat.Block{v.Text("league.invitation", l.name()), chat.Text{chat.Code(line)}, v.Note("league.invitation_note", view.Moment("at", expires))}
	buttons := chat.Buttons{v.Button("button.invite_another", action.League.With("invite"))}
	if l.Own.Name == "" {
		blocks, buttons = append(blocks, v.Text("league.unnamed")), append(buttons, view.Primary(nameButton(v, action.League.With("as"))))
	}
	return v.Private(append(blocks, buttons)...)
}

// askTeamName asks for the name that completes a command. A group that is about to join is told what that means.
func askTeamName(v *view.View, l Details, command chat.Action) chat.Reply {
	blocks := []chat.Block{v.Text("league.ask_name", l.name(), text.Plain("line", command.String()))}
	if l.Own.Group == "" {
		blocks = append(blocks, leagueTerms(v, l), v.Note("league.shared"))
	}
	return v.Private(append(blocks, chat.Buttons{view.Primary(nameButton(v, command))})...)
}

// joined says what a new team shares, and what changes for it.
func joined(v *view.View, l Details, atOnce bool, plan *adminview.Plan) chat.Reply {
	from := v.Text("league.from_next_day")
	if atOnce {
		from = v.Text("league.from_today")
	}
	blocks := []chat.Block{view.Sentences(v.Text("league.joined", l.name(), text.Plain("team", l.Own.Name)), from), leagueTerms(v, l), v.Text("league.shared")}
	if plan == nil || plan.Paused {
		blocks = append(blocks, chat.Buttons{view.Primary(adminview.PostHereButton(v, l.Calendar))})
	}
	return v.Replacing(blocks...)
}
