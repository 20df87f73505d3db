package club

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// Offer returns the action that starts a club in place of a move of the group's post, and puts the post back as it was.
// What it was is sealed, or an admin could name a channel of another group.
func (s *Service) Offer(group, left chat.ID, was calendar.Calendar) chat.Action {
	sealed := s.Sealer.Seal([]byte(strings.Join([]string{string(group), string(left), was.String()}, "\n")))
	return action.Club.Tagged(action.MovedTag.Of(sealed), "start")
}

// readOffer returns an empty channel if an offer has expired, or is not the group's.
func (s *Service) readOffer(group chat.ID, sealed string) (left chat.ID, was calendar.Calendar) {
	content, _ := s.Sealer.Unseal(sealed)
	fields := strings.Split(string(content), "\n")
	if len(fields) != 3 || fields[0] != string(group) {
		return "", was
	}
	was, err := calendar.Parse(action.Schedule, fields[2], nil)
	if err != nil {
		return "", was
	}
	return chat.ID(fields[1]), was
}

// takeOverPost gives a new club the hour at which the group posted in its channel, since the buttons of a
// post there are now the club's. The group's post goes back to where an offer says, or else pauses.
func (s *Service) takeOverPost(ctx context.Context, group, club *scope.Scope, offer string) (adminview.GroupPost, error) {
	wasPosting := group.Posting()
	if wasPosting && !club.Posting() {
		if _, err := s.Daily.Schedule(ctx, club, group.Calendar, group.Schedule.Channel); err != nil {
			return adminview.GroupPost{}, err
		}
	}
	if left, was := s.readOffer(group.Group, offer); left != "" {
		_, err := s.Daily.Schedule(ctx, group, was, left)
		return adminview.GroupPost{BackIn: left}, err
	}
	return adminview.GroupPost{Paused: wasPosting}, s.Daily.Suspend(ctx, group, reason.Reason{Code: "club.took_channel"})
}
