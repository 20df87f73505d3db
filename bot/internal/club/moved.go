package club

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// movedKey names the kept text of a move. It has a space, so no button's tag can recall it.
func movedKey(to chat.ID) string { return "moved " + string(to) }

// NoteMove remembers for a day where and when a group posted before its schedule was moved to the request's
// channel. A club that is started there puts the post back.
func NoteMove(ctx context.Context, r scope.Request, left chat.ID, was calendar.Calendar) error {
	return r.Scope.Update(ctx, func(tx *store.Tx) error {
		return tx.KeepText(movedKey(r.Channel), string(left)+" "+was.String(), r.User, r.Scope.Now)
	})
}

// lastMove returns an empty channel if the group's post has not lately been moved, or if the channel that it left is now a club.
func (s *Service) lastMove(ctx context.Context, group *scope.Scope) (left chat.ID, was calendar.Calendar, err error) {
	kept, err := group.Read(ctx).KeptText(movedKey(group.Schedule.Channel), group.Now)
	channel, when, moved := strings.Cut(kept, " ")
	if !moved {
		return "", was, err
	}
	if there, err := s.Daily.ScopeIn(ctx, chat.Place{Group: group.Group, Channel: chat.ID(channel)}, ""); err != nil || there.Group.IsClub() {
		return "", was, err
	}
	was, err = calendar.Parse(action.Schedule, when, nil)
	return chat.ID(channel), was, err
}

// takeOverPost gives a new club the hour at which the group posted in its channel, since the buttons of a
// post there are now the club's. The group's post goes back to where it lately was, or else pauses.
func (s *Service) takeOverPost(ctx context.Context, group, club *scope.Scope) (adminview.GroupPost, error) {
	wasPosting := group.Posting()
	if wasPosting && !club.Posting() {
		if _, err := s.Daily.Schedule(ctx, club, group.Calendar, group.Schedule.Channel); err != nil {
			return adminview.GroupPost{}, err
		}
	}
	left, was, err := s.lastMove(ctx, group)
	if err != nil {
		return adminview.GroupPost{}, err
	}
	if left != "" && wasPosting {
		_, err := s.Daily.Schedule(ctx, group, was, left)
		return adminview.GroupPost{BackIn: left}, err
	}
	return adminview.GroupPost{Paused: wasPosting}, s.Daily.Suspend(ctx, group, reason.Reason{Code: "club.took_channel"})
}
