// Package scope holds what a request or a task needs to know about its group: its
// settings, language, dictionary, calendar and league. A scope is read once, in one
// statement, and is passed down. Nothing of it is kept from one request to the next, so
// a change on another replica shows at once.
package scope

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Source reads scopes. It is safe for concurrent use.
type Source struct {
	Store *store.Store
	Words *words.Shelf
	Now   func() time.Time
}

// Scope is a group as it stood at one instant. It belongs to one goroutine.
type Scope struct {
	store.Profile
	Now      time.Time
	Calendar calendar.Calendar
	// League is the scope of the league that the group is in, or nil.
	League *Scope
	// Unreadable is set for a request that goes on although its group could not be read.
	Unreadable error
	// OnPage is set for a request from the web page.
	OnPage bool

	source  *Source
	earlier *store.Day
}

// Request is a request with the scope of its group. Its Text follows its command and subcommand.
type Request struct {
	chat.Request
	Rights chat.Rights
	Scope  *Scope
}

// Read returns a group's scope, for a sender who may be "". With an error it still returns
// the scope of a new group, which will do for whatever can be answered without the database.
func (s *Source) Read(ctx context.Context, group, sender chat.ID) (*Scope, error) {
	return s.ReadIn(ctx, chat.Place{Group: group}, sender, "")
}

// ReadIn is [Source.Read] for a place. If its channel is a club, the scope is the club's.
// So it is if the sender wants a club, as [store.Reader.ChosenProfiles] says.
func (s *Source) ReadIn(ctx context.Context, at chat.Place, sender, wanted chat.ID) (*Scope, error) {
	return s.read(s.Store.Read(ctx, at.Group), at.Channel, sender, wanted)
}

func (s *Source) read(db store.Reader, channel, sender, wanted chat.ID) (*Scope, error) {
	own, league, readErr := db.ChosenProfiles(channel, sender, wanted)
	now := s.Now()
	sc, err := s.newScope(own, now)
	if err == nil && league != nil {
		sc.League, err = s.newScope(*league, now)
	}
	return sc, cmp.Or(readErr, err)
}

func (s *Source) newScope(p store.Profile, now time.Time) (*Scope, error) {
	sc := &Scope{Profile: p, Now: now, Calendar: calendar.Default(), source: s}
	if p.Schedule == nil {
		return sc, nil
	}
	zone, err := calendar.LoadZone(p.Schedule.Zone)
	if err == nil {
		sc.Calendar = calendar.Calendar{Minute: p.Schedule.Minute, Zone: zone, DaysOff: p.Schedule.DaysOff}
	}
	return sc, err
}

// Reread returns the group's scope as db sees it now, and leaves this one as it is.
func (sc *Scope) Reread(db store.Reader) (*Scope, error) {
	fresh, err := sc.source.read(db, "", sc.Sender.User, "")
	if err == nil {
		fresh.OnPage = sc.OnPage
	}
	return fresh, err
}

// Dormant reports whether nothing is to be done for the group: it is blocked, or a club that has ended.
func (sc *Scope) Dormant() bool { return sc.Blocked || !sc.Settings.EndedAt.IsZero() }

// Read returns a reader of the group's data.
func (sc *Scope) Read(ctx context.Context) store.Reader { return sc.source.Store.Read(ctx, sc.Group) }

// Update changes the group's data in one transaction, as [store.Store.Update] does. It does not change the scope.
func (sc *Scope) Update(ctx context.Context, change func(*store.Tx) error) error {
	if sc.Sender.User != "" {
		return sc.source.Store.UpdateAsked(ctx, sc.Group, sc.Now, change)
	}
	return sc.source.Store.Update(ctx, sc.Group, change)
}

// Teams returns the teams of the group's league that play its live date, or none outside a league.
func (sc *Scope) Teams(ctx context.Context) ([]store.Team, error) {
	if sc.League == nil {
		return nil, nil
	}
	return sc.League.Read(ctx).Teams(sc.Live())
}

// Language returns the code of the group's language, or "" for the operator's dictionary and English messages.
func (sc *Scope) Language() string { return sc.Settings.Language }

// Words returns the group's dictionary. It may have to load a language, so it must not be called inside a transaction.
func (sc *Scope) Words(ctx context.Context) (words.Dictionary, error) {
	return sc.Edition(ctx, words.Edition{Language: sc.Language()})
}

// Edition is [Scope.Words] for a puzzle, which keeps the language that it was made in.
func (sc *Scope) Edition(ctx context.Context, e words.Edition) (words.Dictionary, error) {
	return sc.source.Words.Amended(sc.Read(ctx), e, sc.Settings.WordsVersion)
}

// BaseWords returns the dictionary of the group's language without the group's own changes. It needs no database.
func (sc *Scope) BaseWords() *lexicon.Lexicon { return sc.source.Words.Base(sc.Language()).Lexicon }
