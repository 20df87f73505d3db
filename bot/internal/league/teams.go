package league

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// maxChoices is what a menu holds.
const maxChoices = 25

// changeTeam edits one team under the league's lock.
func (l league) changeTeam(ctx context.Context, group chat.ID, edit func(teams []store.Team, team *store.Team) error) error {
	return l.Update(ctx, func(tx *store.Tx) error {
		teams, err := tx.Teams(l.Live())
		i := slices.IndexFunc(teams, func(t store.Team) bool { return t.Group == group })
		if i < 0 {
			return cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.in_none"}))
		}
		if err := edit(teams, &teams[i]); err != nil {
			return err
		}
		return tx.SaveTeam(teams[i])
	})
}

func (l league) rename(ctx context.Context, v *view.View, text string) (chat.Reply, error) {
	name, err := readName(l.BaseWords(), text)
	if err != nil || name == "" {
		return askTeamName(v, l, action.League.With("as")), err
	}
	err = l.changeTeam(ctx, l.own.Group, func(teams []store.Team, team *store.Team) error {
		team.Name = name
		return checkFree(teams, team.Group, name)
	})
	return v.Answer(reason.Reason{Code: "league.renamed", Detail: name}), err
}

// dismiss makes the live day a team's last.
func (l league) dismiss(ctx context.Context, group chat.ID) error {
	return l.changeTeam(ctx, group, func(_ []store.Team, team *store.Team) error {
		team.LastDay = l.Live()
		return nil
	})
}

// remove lets the founder dismiss a team by its name.
func (l league) remove(ctx context.Context, v *view.View, text string) (chat.Reply, error) {
	if store.Founder(l.teams) != l.own.Group {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.founder_only"})
	}
	unknown := reason.Reason{Code: "league.no_such_team"}
	for _, team := range l.teams {
		switch {
		case team.Group == l.own.Group || team.LastDay != "":
		case text != "" && strings.EqualFold(team.Name, strings.Trim(names.Clean(text), `"“”«»`)):
			removed := reason.Reason{Code: "league.removed", Detail: team.Name, At: l.closesAt(), Distant: true}
			return v.Answer(removed), l.dismiss(ctx, team.Group)
		case len(unknown.Choices) < maxChoices:
			unknown.Choices = append(unknown.Choices, chat.Option{Label: team.Name, Action: action.League.With("remove", team.Name)})
		}
	}
	return chat.Reply{}, reason.Mistake(unknown)
}
