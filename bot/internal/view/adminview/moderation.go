package adminview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// MaxBansListed leaves room in the menu of moderation for its other options.
const MaxBansListed = 15

// SolverAudiences lists the values of the setting "solvers", the default first.
func SolverAudiences() []store.SolverAudience {
	return []store.SolverAudience{store.SolversPublic, store.SolversPrivate, store.SolversOff}
}

// OwnPosters lists the values of the setting "own", the default first.
func OwnPosters() []store.Posters { return []store.Posters{store.Everyone, store.Admins, store.Nobody} }

// Solvers says who sees the answers of /ladder and /grid.
func Solvers(v *view.View, audience store.SolverAudience) chat.Text {
	return v.Text("solvers." + string(audience) + ".about")
}

// OwnPuzzles says who may post a puzzle of their own words.
func OwnPuzzles(v *view.View, posters store.Posters) chat.Text {
	return v.Text("own." + string(posters) + ".about")
}

// Channels says where games and public answers may go.
func Channels(v *view.View, channels []chat.ID) chat.Text {
	if len(channels) == 0 {
		return v.Text("channels.all")
	}
	return v.Text("channels.some", v.ChannelsSlot(channels))
}

// describeModeration has a line for each of a moderator's tools.
func describeModeration(v *view.View, s Status) chat.Text {
	m, bans := s.Settings.Moderation, v.Text("ban.nobody")
	if s.Bans > 0 {
		listed := view.Each(s.Banned, func(p store.Player) chat.Span { return v.Mention(p.User) })
		if unlisted := s.Bans - len(listed); unlisted > 0 {
			listed = append(listed, v.Text("ban.unlisted", text.Count(unlisted)))
		}
		bans = v.Text("ban.list", text.Span("players", v.And(listed)))
	}
	channels := Channels(v, m.Channels)
	if s.Group.IsClub() && len(m.Channels) == 0 {
		channels = v.Text("reach.club_open")
	}
	return text.Join("\n", channels, Solvers(v, m.Solvers), OwnPuzzles(v, m.OwnPuzzles), bans)
}

// moderationMenu offers each change that an admin in the channel here can make without typing.
func moderationMenu(v *view.View, s Status, here chat.ID) chat.Choice {
	m, menu := s.Settings.Moderation, chat.Choice{Prompt: v.String("settings.moderate")}
	offer := func(label string, a chat.Action) {
		menu.Options = append(menu.Options, chat.Option{Label: label, Action: a})
	}
	listed := slices.Contains(m.Channels, here)
	if !s.Group.IsClub() && (!listed || len(m.Channels) > 1) {
		offer(v.String("channels.only_here"), action.Set.With("channels", "here"))
	}
	if listed && len(m.Channels) > 1 {
		offer(v.String("channels.not_here"), action.Set.With("channels", "remove", "here"))
	} else if !listed && len(m.Channels) > 0 {
		offer(v.String("channels.here_too"), action.Set.With("channels", "add", "here"))
	}
	if !s.Group.IsClub() && len(m.Channels) > 0 {
		offer(v.String("channels.anywhere"), action.Set.With("channels", "all"))
	}
	for _, audience := range SolverAudiences() {
		if audience != m.Solvers {
			offer(v.String("solvers."+string(audience)+".label"), action.Set.With("solvers", string(audience)))
		}
	}
	for _, posters := range OwnPosters() {
		if posters != m.OwnPuzzles {
			offer(v.String("own."+string(posters)+".label"), action.Set.With("own", string(posters)))
		}
	}
	for _, p := range s.Banned {
		offer(v.String("ban.lift", text.Plain("name", p.Name)), action.Unban.With(p.User.Native()))
	}
	return menu
}
