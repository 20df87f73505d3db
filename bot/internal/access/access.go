// Package access asks the platforms who can see a club's channel, so that nobody reaches a private channel's club from outside it.
package access

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
)

// How old an answer may be.
const (
	// Fresh asks the platform.
	Fresh time.Duration = 0
	// Recent is for moves and for an open page, which come too often for a call each.
	Recent = 10 * time.Second
	// lastResort is for a player while the platform cannot say, so that a rate limit does not stop them in mid-puzzle.
	lastResort = 5 * time.Minute
)

const (
	patience   = 1500 * time.Millisecond
	maxAnswers = 16384
)

// ErrUnknown means that the platform cannot say just now.
var ErrUnknown = errors.New("the platform cannot say who sees a channel")

// question is about a channel or a group. Its user is empty if the answer is the same for all.
type question struct{ place, user chat.ID }

type answer struct {
	chat.ChannelInfo
	at time.Time
}

// Service is safe for concurrent use.
type Service struct {
	adapters map[chat.Platform]chat.Adapter
	now      func() time.Time
	leeway   time.Duration
	answers  *lru.Cache[question, answer]
}

// New adds leeway to the time for which it waits for a platform.
func New(adapters map[chat.Platform]chat.Adapter, now func() time.Time, leeway time.Duration) *Service {
	answers, _ := lru.New[question, answer](maxAnswers) // fails only for a size below 1
	return &Service{adapters, now, leeway, answers}
}

// Channel is [Service.Channels] for one, with [ErrUnknown] if it would be left out.
func (s *Service) Channel(ctx context.Context, group, user, channel chat.ID, maxAge time.Duration) (chat.ChannelInfo, error) {
	if info, known := s.Channels(ctx, group, user, []chat.ID{channel}, maxAge)[channel]; known {
		return info, nil
	}
	return chat.ChannelInfo{}, ErrUnknown
}

// Channels describes some channels as they are for a player, and leaves out those of which nothing is known.
func (s *Service) Channels(ctx context.Context, group, user chat.ID, channels []chat.ID, maxAge time.Duration) map[chat.ID]chat.ChannelInfo {
	found := map[chat.ID]chat.ChannelInfo{}
	var stale []chat.ID
	for _, channel := range channels {
		known, public := s.answers.Get(question{channel, ""})
		if !public {
			known, _ = s.answers.Get(question{channel, user})
		}
		age := s.now().Sub(known.at).Abs()
		if age < lastResort {
			found[channel] = known.ChannelInfo
		}
		if age >= maxAge {
			stale = append(stale, channel)
		}
	}
	for channel, info := range s.Ask(ctx, group, user, stale) {
		found[channel] = info
		s.answers.Remove(question{channel, ""})
		if info.Public {
			s.answers.Add(question{channel, ""}, answer{info, s.now()})
		} else {
			s.answers.Add(question{channel, user}, answer{info, s.now()})
		}
	}
	return found
}

// Ask is [chat.Directory.Channels] for any platform. It uses no earlier answer.
func (s *Service) Ask(ctx context.Context, group, user chat.ID, channels []chat.ID) map[chat.ID]chat.ChannelInfo {
	ctx, cancel := context.WithTimeout(ctx, patience+s.leeway)
	defer cancel()
	adapter := s.adapters[group.Platform()]
	if directory, asks := adapter.(chat.Directory); asks && len(channels) > 0 {
		return directory.Channels(ctx, group.Home(), user, channels)
	}
	found := map[chat.ID]chat.ChannelInfo{}
	if adapter != nil || group.Platform() == "console" { // the console's page runs without its adapter
		for _, channel := range channels {
			found[channel] = chat.ChannelInfo{Name: channel.Native(), Public: true}
		}
	}
	return found
}

// IsMember reports whether a player is still in a server or workspace. While the platform cannot say, its last answer stands.
func (s *Service) IsMember(ctx context.Context, group, user chat.ID, maxAge time.Duration) bool {
	q, adapter := question{group.Home(), user}, s.adapters[group.Platform()]
	known, asked := s.answers.Get(q)
	if adapter != nil && s.now().Sub(known.at).Abs() >= maxAge {
		ctx, cancel := context.WithTimeout(ctx, patience+s.leeway)
		defer cancel()
		if left, err := adapter.HasLeft(ctx, q.place, user); err == nil {
			s.answers.Add(q, answer{chat.ChannelInfo{Inside: !left}, s.now()})
			return !left
		}
	}
	return known.Inside || !asked
}

// GroupName returns "" if the name is not known.
func (s *Service) GroupName(ctx context.Context, group chat.ID) string {
	known, _ := s.answers.Get(question{place: group})
	if directory, asks := s.adapters[group.Platform()].(chat.Directory); asks && s.now().Sub(known.at).Abs() >= lastResort {
		ctx, cancel := context.WithTimeout(ctx, patience+s.leeway)
		defer cancel()
		known = answer{chat.ChannelInfo{Name: directory.GroupName(ctx, group)}, s.now()}
		s.answers.Add(question{place: group}, known)
	}
	return known.Name
}
