package command

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
)

// top answers /wordbot top. Its buttons open a private copy. So does a hidden player, whom the line with their own place would give away.
func (s *Service) top(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if name, _ := cutName(r.Text, s.Table.games.Names(round.Weekly)); name != "" {
		return s.weekTable(ctx, r)
	}
	today := r.Scope.Today()
	period, page, err := standings.ReadPeriod(r.Text, today)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.table(ctx, r, period, page, today)
	reply.Public = r.Source != chat.Pressed && !r.Scope.Sender.Hidden
	return reply, err
}

func (s *Service) table(ctx context.Context, r scope.Request, period standings.Period, page int, today standings.Today) (chat.Reply, error) {
	db, v := r.Scope.Read(ctx), s.view(r)
	switch period.Span {
	case standings.Champions:
		titles, err := standings.PastChampions(db)
		return tableview.Champions(v, titles, page), err
	case standings.League:
		day, dayErr := standings.RankTeams(db, today.Live, today.Live)
		season, seasonErr := standings.RankTeams(db, today.Live.FirstOfMonth(), today.Live)
		if err := errors.Join(dayErr, seasonErr); err != nil || r.Scope.League == nil {
			return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.in_none"}))
		}
		until, err := r.Scope.InPlayUntil(db, r.Scope.League.Group, today.Live)
		day.FinalAt = cmp.Or(until, r.Scope.ClosesAt())
		return tableview.LeagueTables(v, day, season, page), err
	default:
		table, err := standings.Rank(db, period, today)
		return tableview.Top(v, table, page, r.User), err
	}
}

func (s *Service) stats(ctx context.Context, r scope.Request) (chat.Reply, error) {
	today := r.Scope.Today()
	db, member := r.Scope.Read(ctx), r.User
	own, err := standings.StatsOf(db, r.User, today.Live)
	if err == nil && r.Text != "" {
		member, err = s.findMember(ctx, r)
	}
	if err != nil {
		return chat.Reply{}, err
	} else if member == r.User {
		reply := tableview.Stats(s.view(r), own, r.Scope.OnPage)
		if !r.Group.IsPersonal() {
			reply.Blocks = append(reply.Blocks, tableview.HidingButton(s.view(r), r.Scope.Sender.Hidden))
		}
		return reply, nil
	}
	other, statsErr := standings.StatsOf(db, member, today.Live)
	hidden, hiddenErr := db.IsHidden(member)
	switch err = errors.Join(statsErr, hiddenErr); {
	// A hidden player gets the answers of somebody who has never played, so that asking does not show who is hidden.
	case err == nil && hidden && r.Rights.FindUser(ctx, strings.TrimRight(r.Text, ".,!? ")) == "":
		err = reason.Mistake(reason.Reason{Code: "member.unknown", Typed: r.Text})
	case err == nil && (hidden || other.IsEmpty()):
		err = reason.Mistake(reason.Reason{Code: "hide.no_stats"})
	}
	return tableview.Compare(s.view(r), other, own), err
}

// remove answers /wordbot-admin remove.
func (s *Service) remove(ctx context.Context, r scope.Request) (chat.Reply, error) {
	member, err := s.namedMember(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	db := r.Scope.Read(ctx)
	record, recordErr := standings.StatsOf(db, member, r.Scope.Live())
	last, lastErr := db.LatestActivity(chat.Request{User: member})
	if err := errors.Join(recordErr, lastErr); err != nil {
		return chat.Reply{}, err
	}
	done, remove := reason.Reason{Code: "remove.done", Player: string(member)}, (*store.Tx).Remove
	if record.IsEmpty() && last.Casual.Round == "" {
		done.Code, remove = "remove.never_played", (*store.Tx).EndLinks
	}
	err = r.Scope.Update(ctx, func(tx *store.Tx) error { return remove(tx, member) })
	return s.view(r).Say(done), errors.Join(err, s.Reminders.EndFor(ctx, r.Group, member))
}

// reset answers /wordbot-admin reset. Its button names the date, so an old one asks again.
func (s *Service) reset(ctx context.Context, r scope.Request) (chat.Reply, error) {
	today := r.Scope.Today()
	switch answer, _, _ := action.AnswerTag.Cut(r.Text); answer {
	case string(today.Live):
		err := r.Scope.Update(ctx, func(tx *store.Tx) error { return standings.Reset(tx, today) })
		return s.view(r).Answer(reason.Reason{Code: "reset.done", Date: answer}), err
	case "no":
		return s.view(r).Answer(reason.Reason{Code: "reset.kept"}), nil
	}
	return tableview.AskToReset(s.view(r), today.Live), nil
}

// findMember reads the request's text as a member: as the platform names one, or else by
// the display name or the id of somebody who has played here.
func (s *Service) findMember(ctx context.Context, r scope.Request) (chat.ID, error) {
	text := strings.TrimRight(r.Text, ".,!? ")
	if user := r.Rights.FindUser(ctx, text); user != "" {
		return user, nil
	}
	players, err := r.Scope.Read(ctx).Players()
	players = slices.DeleteFunc(players, func(p store.Player) bool {
		named := func(name string) bool {
			return name != "" && (strings.EqualFold(p.Name, name) || p.User.Native() == name)
		}
		return !slices.ContainsFunc([]string{r.Text, text, strings.TrimPrefix(r.Text, "@"), strings.TrimPrefix(text, "@")}, named)
	})
	switch {
	case err != nil:
		return "", err
	case len(players) == 0 && strings.EqualFold(text, "me"):
		return r.User, nil
	case len(players) == 0:
		return "", reason.Mistake(reason.Reason{Code: "member.unknown", Typed: r.Text})
	case len(players) > 1:
		return "", reason.Mistake(reason.Reason{Code: "member.ambiguous", Typed: r.Text})
	}
	return players[0].User, nil
}
