package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// top answers /wordbot top. Its buttons open a private copy.
func (b *Bot) top(ctx context.Context, c call) (chat.Reply, error) {
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	period, page, err := standings.ReadPeriod(c.Text, today)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := b.table(ctx, c, period, page, today)
	reply.Public = c.Source != chat.Pressed
	return reply, err
}

func (b *Bot) table(ctx context.Context, c call, period standings.Period, page int, today standings.Today) (chat.Reply, error) {
	db, v := b.store.Read(ctx, c.Group), b.view(c.Group)
	switch period.Span {
	case standings.Champions:
		titles, err := standings.PastChampions(db)
		return v.Champions(titles, page), err
	case standings.League:
		day, dayErr := standings.RankTeams(db, today.Live, today.Live)
		season, seasonErr := standings.RankTeams(db, today.Live.FirstOfMonth(), today.Live)
		if err := errors.Join(dayErr, seasonErr); err != nil || day.Name == "" {
			return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.in_none"}))
		}
		return v.LeagueTables(day, season, page), nil
	default:
		table, err := standings.Rank(db, period, today)
		return v.Top(table, page, c.User), err
	}
}

func (b *Bot) stats(ctx context.Context, c call) (chat.Reply, error) {
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	db, member := b.store.Read(ctx, c.Group), c.User
	own, err := standings.StatsOf(db, c.User, today.Live)
	if err == nil && c.Text != "" {
		member, err = b.findMember(ctx, c)
	}
	if err != nil {
		return chat.Reply{}, err
	} else if member == c.User {
		return b.view(c.Group).Stats(own), nil
	}
	other, err := standings.StatsOf(db, member, today.Live)
	return b.view(c.Group).Compare(other, own), err
}

// remove answers /wordbot-admin remove.
func (b *Bot) remove(ctx context.Context, c call) (chat.Reply, error) {
	if c.Text == "" {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "remove.name_one"})
	}
	member, err := b.findMember(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	if record, err := standings.StatsOf(b.store.Read(ctx, c.Group), member, today.Live); record.PlayedDays == 0 && record.Wins.Count+record.Wins.AsTeam == 0 {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "remove.never_played", Player: string(member)}))
	}
	err = b.store.Update(ctx, c.Group, func(tx *store.Tx) error { return tx.Remove(member) })
	return b.view(c.Group).Say(reason.Reason{Code: "remove.done", Player: string(member)}), errors.Join(err, b.reminders.EndFor(ctx, c.Group, member))
}

// reset answers /wordbot-admin reset. Its button names the date, so an old one asks again.
func (b *Bot) reset(ctx context.Context, c call) (chat.Reply, error) {
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	switch answer, _, _ := tag.Cut(c.Text, tag.Answer); answer {
	case string(today.Live):
		err := b.store.Update(ctx, c.Group, func(tx *store.Tx) error { return standings.Reset(tx, today) })
		return b.view(c.Group).Answer(reason.Reason{Code: "reset.done", Date: answer}), err
	case "no":
		return b.view(c.Group).Answer(reason.Reason{Code: "reset.kept"}), nil
	}
	return b.view(c.Group).AskToReset(today.Live), nil
}
