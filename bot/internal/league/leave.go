package league

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// dismiss makes the live day a team's last.
func (s *Service) dismiss(ctx context.Context, sc *scope.Scope, league Details, leaver store.Team) error {
	return s.changeTeam(ctx, sc, league, leaver.Group, func(_ []store.Team, team *store.Team) error {
		team.LastDay = league.Live
		return nil
	})
}

// remove lets the founder dismiss a team by its name.
func (s *Service) remove(ctx context.Context, sc *scope.Scope, league Details, text string) (chat.Reply, error) {
	if store.Founder(league.Teams) != league.Own.Group {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.founder_only"})
	}
	unknown := reason.Reason{Code: "league.no_such_team"}
	for _, team := range league.Teams {
		switch {
		case team.Group == league.Own.Group || team.LastDay != "":
		case text != "" && strings.EqualFold(team.Name, strings.Trim(names.Clean(text), `"“”«»`)):
			removed := reason.Reason{Code: "league.removed", Detail: team.Name, At: league.ClosesAt, Distant: true}
			return s.View.For(sc).Answer(removed), s.dismiss(ctx, sc, league, team)
		case len(unknown.Choices) < maxChoices:
			unknown.Choices = append(unknown.Choices, chat.Option{Label: team.Name, Action: action.League.With("remove", team.Name)})
		}
	}
	return chat.Reply{}, reason.Mistake(unknown)
}

// maxChoices is what a menu holds.
const maxChoices = 25
