package command

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// maxChannels keeps the list short enough for any reply.
const maxChannels = 25

// channelPiece is a mention as either platform writes one, or a word.
var channelPiece = regexp.MustCompile(`<[^<>]*>|[^\s,;<]+`)

// setChannels takes "all", or some channels, which "add" or "remove" may come before.
func (s *Service) setChannels(ctx context.Context, r scope.Request) (chat.Reply, error) {
	var verb string
	var named []chat.ID
	for i, piece := range channelPiece.FindAllString(r.Text, -1) {
		switch word := strings.ToLower(strings.TrimRight(piece, ".!")); {
		case i == 0 && (word == "all" || word == "add" || word == "remove"):
			verb = word
		case word == "here":
			named = append(named, cmp.Or(r.Parent, r.Channel))
		case word != "and" && word != "":
			channel := r.Rights.FindChannel(ctx, strings.TrimRight(piece, ".!"))
			named = append(named, channel)
			if channel == "" {
				return chat.Reply{}, reason.Mistake(reason.Reason{Code: "channels.unknown", Typed: piece})
			}
		}
	}
	if (verb == "all") != (len(named) == 0) {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "channels.unknown", Typed: r.Text})
	}
	own := r.Scope.Settings.ClubChannel
	if own == "" || verb == "remove" || slices.ContainsFunc(named, func(c chat.ID) bool { return c != own }) {
		return s.changeChannels(ctx, r, verb, named)
	}
	err := s.changeModeration(ctx, r, r.Group, func(m *store.Moderation) error { m.Channels = nil; return nil })
	return s.noteReach(r, s.view(r).Private(s.view(r).Text("reach.club_open")), nil, "reach.this_club"), err
}

// changeChannels edits the group's list, and opens or closes the clubs that the edit is about. An open club has no
// list, so that the group's need not name its channel, which may be private. A closed one has a copy of the group's.
func (s *Service) changeChannels(ctx context.Context, r scope.Request, verb string, named []chat.ID) (chat.Reply, error) {
	var listed []chat.ID
	err := s.changeModeration(ctx, r, r.Group.Home(), func(m *store.Moderation) (err error) {
		listed, err = editChannels(m.Channels, verb, slices.Clone(named))
		m.Channels = listed
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	clubs, err := r.Scope.Read(ctx).Clubs()
	for _, c := range clubs {
		err = errors.Join(err, s.changeModeration(ctx, r, c.ID, func(m *store.Moderation) error {
			isNamed := slices.Contains(named, c.Channel)
			staysOpen := len(m.Channels) == 0 && verb != "" && !isNamed
			m.Channels = listed
			if staysOpen || slices.Contains(listed, c.Channel) {
				m.Channels = nil
			}
			return nil
		}))
	}
	reach := map[string]reason.Code{"": "reach.clubs_closed", "all": "reach.everywhere", "add": "reach.clubs_kept", "remove": "reach.clubs_kept"}
	return s.noteReach(r, s.view(r).Private(adminview.Channels(s.view(r), listed)), clubs, reach[verb]), err
}

func editChannels(listed []chat.ID, verb string, named []chat.ID) ([]chat.ID, error) {
	switch verb {
	case "add":
		named = slices.Concat(listed, named)
	case "remove":
		// An empty list would open every channel, which is the opposite of what was asked.
		if named = slices.DeleteFunc(listed, func(c chat.ID) bool { return slices.Contains(named, c) }); len(named) == 0 {
			return nil, reason.Mistake(reason.Reason{Code: "channels.none_left"})
		}
	}
	slices.Sort(named)
	if named = slices.Compact(named); len(named) > maxChannels {
		return nil, reason.Mistake(reason.Reason{Code: "channels.too_many", Limit: maxChannels})
	}
	return named, nil
}
