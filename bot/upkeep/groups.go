package upkeep

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Kind tells what a group is.
type Kind string

// The kinds of group.
const (
	Server    Kind = "server"
	Workspace Kind = "workspace"
	Personal  Kind = "personal" // one user's direct messages
	Club      Kind = "club"     // a channel of a server or a workspace
	League    Kind = "league"
	Local     Kind = "local" // the console's
)

// Group is what an operator is told of a group. Its field tags are the format of wordbot groups --json.
type Group struct {
	ID chat.ID `json:"id"`
	// Platform is empty for a league, whose teams may be on any.
	Platform     chat.Platform `json:"platform"`
	Kind         Kind          `json:"kind"`
	Players      int           `json:"players"`
	LastActivity *time.Time    `json:"last_activity"`
	LastFailure  *Failure      `json:"last_failed_post"`
	Blocked      bool          `json:"blocked"`
	// Removed is set while the bot is out of the group, and Erased if only its block is left.
	Removed bool `json:"removed"`
	Erased  bool `json:"erased"`
	// League is the one that the group plays in. Name and Teams are a league's own.
	League chat.ID `json:"league,omitempty"`
	Name   string  `json:"name,omitempty"`
	Teams  int     `json:"teams,omitempty"`
	// Parent and Channel are a club's. Ended is set while it waits to be erased or started again.
	Parent  chat.ID `json:"group,omitempty"`
	Channel chat.ID `json:"channel,omitempty"`
	Ended   bool    `json:"ended,omitempty"`
}

// Failure is a daily post that went wrong.
type Failure struct {
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
}

// ErrUnknownGroup means that an id names no group, or more than one.
var ErrUnknownGroup = errors.New("`wordbot groups` lists the ids")

// Groups manages the groups of a database, on which bots may be running.
type Groups struct{ db *store.Store }

// OpenGroups neither makes nor migrates the database.
func OpenGroups(ctx context.Context, database string) (*Groups, error) {
	db, err := store.OpenBeside(ctx, database)
	if err != nil {
		return nil, err
	}
	return &Groups{db}, nil
}

// Close closes the database.
func (g *Groups) Close() error { return g.db.Close() }

// List returns all groups, the last active first, each followed by its clubs.
func (g *Groups) List(ctx context.Context) ([]Group, error) { return g.matching(ctx, "") }

// Find returns the group that has an id, with or without its platform.
func (g *Groups) Find(ctx context.Context, id string) (Group, error) {
	if id = strings.TrimSpace(id); id == "" {
		return Group{}, fmt.Errorf("the id is empty; %w", ErrUnknownGroup)
	}
	switch found, err := g.matching(ctx, id); {
	case err != nil:
		return Group{}, err
	case len(found) == 0:
		return Group{}, fmt.Errorf("no group has the id %q; %w", id, ErrUnknownGroup)
	case len(found) > 1:
		return Group{}, fmt.Errorf("%q may be %s or %s, so give its platform too; %w", id, found[0].ID, found[1].ID, ErrUnknownGroup)
	default:
		return found[0], nil
	}
}

// Block stops every bot from serving a group, from its next request on.
func (g *Groups) Block(ctx context.Context, id chat.ID) error { return g.db.Block(ctx, id, time.Now()) }

// Unblock has a group served again, with its data and its schedule.
func (g *Groups) Unblock(ctx context.Context, id chat.ID) error {
	return g.db.Unblock(ctx, id, time.Now())
}

// Erase erases all of a group's data. A block stays.
func (g *Groups) Erase(ctx context.Context, id chat.ID) error { return g.db.Erase(ctx, id) }

func (g *Groups) matching(ctx context.Context, id string) ([]Group, error) {
	stored, err := g.db.Overviews(ctx, id)
	groups, english := make([]Group, len(stored)), view.New(nil)
	for i, o := range stored {
		group := Group{
			ID: o.Group, Platform: o.Group.Platform(), Kind: kindOf(o.Group), Players: o.Players, League: o.League, Name: o.LeagueName, Teams: o.Teams,
			Blocked: !o.BlockedAt.IsZero(), Removed: !o.RemovedAt.IsZero(), Erased: o.Erased,
		}
		if group.Kind == Club {
			group.Parent, group.Channel, group.Ended = o.Group.Home(), o.ClubChannel, !o.EndedAt.IsZero()
		}
		if group.Kind == League {
			group.Platform = ""
		}
		if !o.ActiveAt.IsZero() {
			group.LastActivity = new(o.ActiveAt.Truncate(time.Second))
		}
		if o.LastFailure != "" {
			group.LastFailure = &Failure{o.FailedAt.Truncate(time.Second), text.Flatten(english.Reason(reason.Decode(o.LastFailure)))}
		}
		groups[i] = group
	}
	return groups, err
}

func kindOf(id chat.ID) Kind {
	switch platform := id.Platform(); {
	case id.IsClub():
		return Club
	case id.IsPersonal():
		return Personal
	case platform == store.League:
		return League
	case platform == "slack":
		return Workspace
	case platform == "console":
		return Local
	}
	return Server
}
