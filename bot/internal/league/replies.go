package league

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func (l league) name() text.Slot { return text.Plain("league", l.Settings.LeagueName) }

// leagueTerms says what a league's teams have in common, and the hour that is the group's own.
func leagueTerms(v *view.View, l league) chat.Text {
	games := text.Span("games", adminview.ChosenGames(v, l.Settings.ChosenGame))
	return v.Text("league.terms", adminview.CalendarSlots(v, daily.CalendarIn(l.Scope, l.member), games, text.Plain("language", languageName(l.Scope)))...)
}

func languageName(sc *scope.Scope) string {
	if known, ok := lexicon.FindLanguage(sc.Language()); ok {
		return known.OwnName()
	}
	return "English"
}

func nameButton(v *view.View, command chat.Action) chat.Button {
	b := v.Button("button.name_team", command)
	b.Form = true
	return b
}

// showLeague answers a bare /wordbot-admin league.
func showLeague(v *view.View, l league) chat.Reply {
	table := v.Button("period.league", action.Top.With("league"))
	if l.own.LastDay != "" {
		return v.Private(slices.Concat([]chat.Block{aboutLeague(v, l)}, showLeaving(v, l), []chat.Block{chat.Buttons{table}})...)
	}
	role := v.Text("league.member")
	if store.Founder(l.teams) == l.own.Group {
		role = v.Text("league.founder")
	}
	buttons := chat.Buttons{v.Button("button.invite", action.League.With("invite")), nameButton(v, action.League.With("as")), table}
	return v.Private(aboutLeague(v, l), leagueTerms(v, l), role, buttons)
}

func aboutLeague(v *view.View, l league) chat.Text {
	const maxListed = 25
	teams := view.Each(l.teams[:min(len(l.teams), maxListed)], func(t store.Team) chat.Span { return tableview.TeamName(v, t.Name) })
	return v.Text("league.about", l.name(), text.Span("team", tableview.TeamName(v, l.own.Name)), text.Count(len(l.teams)), text.Span("teams", text.Join(", ", teams...)))
}

// founded goes before a new league's first invitation.
func founded(v *view.View, l league, invitation chat.Reply) chat.Reply {
	return v.Private(append([]chat.Block{view.Sentences(v.Text("league.founded", l.name()), leagueTerms(v, l))}, invitation.Blocks...)...)
}

// showInvitation shows the line to pass on to another group's admin.
func showInvitation(v *view.View, l league, line string, expires time.Time) chat.Reply {
	// The other group's commands may have other names, so the line is not renamed as a command would be.
	blocks := []chat.Block{v.Text("league.invitation", l.name()), chat.Text{chat.Code(line)}, v.Note("league.invitation_note", view.Moment("at", expires))}
	buttons := chat.Buttons{v.Button("button.invite_another", action.League.With("invite"))}
	if l.own.Name == "" {
		blocks, buttons = append(blocks, v.Text("league.unnamed")), append(buttons, view.Primary(nameButton(v, action.League.With("as"))))
	}
	return v.Private(append(blocks, buttons)...)
}

// askTeamName asks for the name that completes a command. A group that is about to join is told what that means.
func askTeamName(v *view.View, l league, command chat.Action) chat.Reply {
	blocks := []chat.Block{v.Text("league.ask_name", l.name(), text.Plain("line", command.String()))}
	if l.own.Group == "" {
		blocks = append(blocks, leagueTerms(v, l), v.Note("league.shared"))
	}
	return v.Private(append(blocks, chat.Buttons{view.Primary(nameButton(v, command))})...)
}

// joined says what a new team shares, and what changes for it.
func joined(v *view.View, l league) chat.Reply {
	member, from := l.member, v.Text("league.from_next_day")
	if day := member.OpenDay(); day == nil || day.League == l.Group {
		from = v.Text("league.from_today")
	}
	blocks := []chat.Block{view.Sentences(v.Text("league.joined", l.name(), text.Plain("team", l.own.Name)), from), leagueTerms(v, l), v.Text("league.shared")}
	if !member.Posting() {
		blocks = append(blocks, chat.Buttons{view.Primary(adminview.PostHereButton(v, member.Calendar))})
	}
	return v.Replacing(blocks...)
}
