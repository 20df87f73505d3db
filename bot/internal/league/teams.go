package league

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// changeTeam edits one of the teams that play a date, under the league's lock.
func (l league) changeTeam(ctx context.Context, group chat.ID, date calendar.Date, edit func(teams []store.Team, team *store.Team) error) error {
	return l.Update(ctx, func(tx *store.Tx) error {
		teams, err := tx.Teams(date)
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
	err = l.changeTeam(ctx, l.own.Group, l.member.Live(), func(teams []store.Team, team *store.Team) error {
		team.Name = name
		return checkFree(teams, team.Group, name)
	})
	return v.Answer(reason.Reason{Code: "league.renamed", Detail: name}), err
}
