package club

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const maxClubs = 50

// start makes the request's channel a club, and its scope the club's.
func (s *Service) start(ctx context.Context, r scope.Request, typedLanguage string) (chat.Reply, error) {
	language, err := readLanguage(typedLanguage)
	switch {
	case r.Direct:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.needs_channel"})
	case r.Group.IsClub() && language != "":
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.already", Fix: action.Set.With("language", language)})
	case r.Group.IsClub():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.already", Fix: action.Settings.With()})
	case err != nil:
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(r.Rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(why)
	}
	group := *r.Scope
	earlier, err := add(ctx, &group, channelOf(r), language)
	if err != nil {
		return chat.Reply{}, err
	}
	club, err := s.Daily.ScopeIn(ctx, chat.Place{Group: group.Group, Channel: channelOf(r)}, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	*r.Scope = *club
	started := adminview.ClubStart{Again: earlier, AskLanguage: language == "" && !earlier, Unlisted: !group.Settings.Moderation.Allows(r.Request) && club.Settings.Moderation.Allows(r.Request)}
	if started.EndedPlay, err = s.Play.Vacate(ctx, group, channelOf(r)); err == nil && earlier {
		err = s.resume(ctx, r.Scope, language)
	}
	if err == nil && group.HasChannel() && slices.Contains([]chat.ID{r.Channel, r.Parent}, group.Schedule.Channel) {
		started.GroupPost, err = s.takeOverPost(ctx, &group, r.Scope)
	}
	return adminview.ClubStarted(s.View.For(r.Scope), r.Scope, r.Channel, started), err
}

// readLanguage returns "" if none is named.
func readLanguage(text string) (code string, _ error) {
	name := strings.TrimPrefix(strings.TrimRight(text, ".! "), "in ")
	if chosen, known := lexicon.FindLanguage(name); known {
		return chosen.Code(), nil
	} else if name == "" {
		return "", nil
	}
	choices := view.Each(lexicon.Languages(), func(l *lexicon.Language) chat.Option {
		return chat.Option{Label: l.OwnName(), Action: action.Club.With("start", l.Code())}
	})
	return "", reason.Mistake(reason.Reason{Code: "setting.bad_language", Typed: text, Choices: choices})
}

// add stores a club under its group's lock, and reports whether the channel had one before.
func add(ctx context.Context, group *scope.Scope, channel chat.ID, language string) (earlier bool, err error) {
	if language == "" {
		language = group.Language()
	}
	err = group.Update(ctx, func(tx *store.Tx) error {
		clubs, err := tx.Clubs()
		if err != nil {
			return err
		}
		own := slices.IndexFunc(clubs, func(c store.Club) bool { return c.Channel == channel })
		others := slices.DeleteFunc(slices.Clone(clubs), func(c store.Club) bool { return c.Channel == channel || !c.EndedAt.IsZero() })
		earlier = own >= 0
		switch {
		case len(others) >= maxClubs:
			return reason.Mistake(reason.Reason{Code: "club.too_many", Limit: maxClubs})
		case earlier:
			return tx.ResumeClub(clubs[own], group.Now)
		}
		_, err = tx.AddClub(channel, language)
		return err
	})
	return earlier, err
}

// resume brings back the schedule that a club had when it ended.
func (s *Service) resume(ctx context.Context, club *scope.Scope, language string) (err error) {
	if language != "" && language != club.Language() {
		err = s.Daily.SetLanguage(ctx, club, language)
	}
	if err == nil && club.HasChannel() && club.Schedule.PauseReason == pausedByEnd.Encode() {
		_, err = s.Daily.Schedule(ctx, club, club.Calendar, club.Schedule.Channel)
	}
	return err
}
