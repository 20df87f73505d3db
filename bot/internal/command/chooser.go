package command

import (
	"context"
	"maps"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

// offerChoice puts a menu of the sender's clubs on a day's puzzles outside the channels, if there is a choice.
func (s *Service) offerChoice(ctx context.Context, call Call, h heading, r scope.Request, reply chat.Reply) (chat.Reply, error) {
	if call.Source == chat.Watching {
		h.own = r.Group.Home()
	}
	showsDay := slices.Contains([]string{"daily", "message", "home", "watch"}, call.Path) && reply.Play == nil
	if h.own == "" || !showsDay {
		return reply, nil
	}
	clubs, err := s.Store.Read(ctx, h.own).PlayedClubs(r.User)
	if err != nil {
		return reply, err
	}
	byHome := map[chat.ID][]store.PlayedClub{r.Group.Home(): nil, h.own: nil}
	for _, club := range clubs {
		byHome[club.ID.Home()] = append(byHome[club.ID.Home()], club)
	}
	var options []dayview.Venue
	for _, home := range slices.Sorted(maps.Keys(byHome)) {
		elsewhere := home != h.own
		if elsewhere && !s.Access.IsMember(ctx, home, r.User, access.Recent) {
			continue
		}
		visible := s.visibleClubs(ctx, call, home, byHome[home])
		if len(visible) == 0 && elsewhere && home != r.Group {
			continue
		}
		var server string
		if elsewhere && len(byHome) > 2 {
			server = s.Access.GroupName(ctx, home)
		}
		for _, venue := range append([]dayview.Venue{{Group: home}}, visible...) {
			venue.Server = server
			options = append(options, venue)
		}
	}
	if len(options) > 1 {
		reply.Blocks = append(dayview.Chooser(s.view(r), options, r.Group), reply.Blocks...)
	}
	if h.chooses && call.Text == "" {
		reply.Replace, reply.Chosen = true, &chat.Place{Group: r.Group}
	}
	return reply, nil
}

// visibleClubs returns those of a group's clubs whose channels the sender can see.
func (s *Service) visibleClubs(ctx context.Context, call Call, home chat.ID, clubs []store.PlayedClub) (visible []dayview.Venue) {
	var channels []chat.ID
	for _, club := range clubs {
		channels = append(channels, club.Channel)
	}
	about := s.Access.Channels(ctx, home, call.User, channels, maxAge(call))
	for _, club := range clubs {
		if info := about[club.Channel]; info.Visible() {
			visible = append(visible, dayview.Venue{Group: club.ID, Channel: info.Name, Language: club.Language})
		}
	}
	return visible
}

// chosenOnPage tells the page where to go on. Its shares go to a club's channel, or else to that of the group's post.
func (s *Service) chosenOnPage(ctx context.Context, r scope.Request) (chat.Reply, error) {
	chosen := chat.Place{Group: r.Group, Channel: r.Scope.Settings.ClubChannel}
	if !r.Group.IsClub() && r.Scope.HasChannel() {
		channel := r.Scope.Schedule.Channel
		there, err := s.Daily.ScopeIn(ctx, chat.Place{Group: r.Group, Channel: channel}, r.User)
		if err != nil {
			return chat.Reply{}, err
		}
		if info, _ := s.Access.Channel(ctx, r.Group, r.User, channel, access.Recent); info.Visible() && there.Group == r.Group {
			chosen.Channel = channel
		}
	}
	return chat.Reply{Chosen: &chosen}, nil
}
