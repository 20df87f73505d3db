// Package command answers requests. It holds the table of commands and a handler for each,
// and does what all of them need: it reads the scope, checks the sender's rights, words a
// mistake, and fits the reply's names and buttons.
package command

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/champion"
	"github.com/wordbot/wordbot/bot/internal/club"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/moderation"
	"github.com/wordbot/wordbot/bot/internal/morning"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/page"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/remind"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/pageview"
	"github.com/wordbot/wordbot/bot/internal/weekly"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
)

// databasePatience is how long a reply that can do without the database waits for it.
const databasePatience = time.Second

// Service is safe for concurrent use.
type Service struct {
	Table      *Table
	Store      *store.Store
	Access     *access.Service
	Daily      *daily.Service
	Rounds     *round.Service
	Play       *play.Service
	Weekly     *weekly.Service
	Clubs      *club.Service
	Champions  *champion.Service
	Leagues    *league.Service
	Mornings   *morning.Service
	Reminders  *remind.Service
	Guard      *spoiler.Guard
	Limits     *moderation.Limits
	Links      *page.Links
	Outbox     *outbox.Outbox
	Processors *fair.Processors
	Meanings   *wordnet.Dictionary
	FreeDict   *freedict.Dictionary
	View       *view.View
	Now        func() time.Time
	Log        *slog.Logger
	// Leeway is added to databasePatience.
	Leeway time.Duration

	// Names returns a name to show for each of some users.
	Names func(ctx context.Context, group chat.ID, users []chat.ID) map[chat.ID]string

	// Admins holds the ids, as their platforms spell them, of users who count as admins everywhere.
	Admins []string
	// DefaultLanguage is the one that a new group starts with.
	DefaultLanguage string
	// PublicURL, if set, is where the web page is served.
	PublicURL string
	// Contact, if set, is the operator's address.
	Contact       string
	ThreadGuesses bool
}

// Answer is the reply to a request that the bot could work on.
type Answer struct {
	chat.Reply
	// Mistake is set if the reply tells the sender what they got wrong.
	Mistake bool
}

// Answer runs a call's handler. An error is the bot's own fault, or means that it is busy.
func (s *Service) Answer(ctx context.Context, call Call) (Answer, error) {
	h := s.Table.cutHeading(&call)
	sc, err := s.readScope(ctx, call, h)
	if err != nil {
		return Answer{}, err
	}
	if sc.Blocked {
		return Answer{s.View.For(sc).Say(s.blocked()), true}, nil
	}
	if sc.Dormant() { // only a page that was open can still name it
		return Answer{s.View.For(sc).Say(reason.Reason{Code: "club.has_ended"}), true}, nil
	}
	call.Group, sc.OnPage = sc.Group, call.OnPage()
	r := scope.Request{Request: call.Request, Rights: s.rights(call), Scope: sc}
	var reply chat.Reply
	if err = s.follow(ctx, call, &h, &r); err == nil {
		reply, err = s.run(ctx, call, h, r)
	}
	mistake := reason.IsMistake(err)
	if mistake {
		if ended, _ := s.Clubs.VacateThread(ctx, r); ended { // otherwise the mistake stands
			err = reason.Mistake(reason.Reason{Code: "reach.play_ended"})
		}
		reply = s.explain(err, r, call.Path)
	} else if err != nil {
		return Answer{}, err
	}
	reply = labelInOwn(s.view(r), reply, mistake)
	reply = s.finish(ctx, call, r, s.Table.keepHeading(s.limitAudience(call, r, reply), h))
	if call.OnPage() && reply.Public {
		reply = pageview.Posted(s.view(r), reply, s.postFromPage(ctx, r, reply))
	}
	if call.OnPage() {
		reply = pageview.WithoutCommands(s.view(r), reply)
	}
	return Answer{reply, mistake}, nil
}

// blocked is all that a blocked group is told.
func (s *Service) blocked() reason.Reason {
	if s.Contact == "" {
		return reason.Reason{Code: "blocked.plain"}
	}
	return reason.Reason{Code: "blocked.contact", Detail: s.Contact}
}

// readScope leaves the error in the scope for a call that can do without the database.
func (s *Service) readScope(ctx context.Context, call Call, h heading) (*scope.Scope, error) {
	optional := call.mistake != nil || call.withoutDatabase
	if optional {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, databasePatience+s.Leeway)
		defer cancel()
	}
	sc, err := s.Daily.ChosenScope(ctx, h.place(call), call.User, h.wanted)
	if err != nil && optional {
		sc.Unreadable = err
		return sc, nil
	}
	// A server that has the commands but not the bot is on no roster, and so looks removed. It must not be erased while it plays.
	if err == nil && !sc.Blocked && !sc.Settings.RemovedAt.IsZero() {
		s.Log.Info("membership changed", "group", sc.Group, "member", true)
		if err := s.Store.UpdateWithClubs(ctx, sc.Group, func(tx *store.Tx) error { return tx.MarkPresent(s.Now()) }); err != nil {
			s.Log.Debug("a group's use could not be recorded", "group", sc.Group, "error", err)
		}
	}
	return sc, err
}

func (s *Service) run(ctx context.Context, call Call, h heading, r scope.Request) (reply chat.Reply, err error) {
	if call.mistake != nil {
		return reply, call.mistake
	}
	typed := r.Text
	r.Text = handlersText(call, r)
	if err := checkRights(ctx, call, r); err != nil {
		return reply, err
	}
	if r.Text, err = s.recall(ctx, r); err != nil {
		return reply, err
	}
	if err := checkModeration(call, r.Scope); err != nil {
		return reply, err
	}
	if h.chooses && call.OnPage() {
		return s.chosenOnPage(ctx, r)
	}
	if reply, err = call.run(s, ctx, r); err != nil {
		if r.Source != chat.Pressed {
			quoteAsTyped(s.view(r), err, typed, r.Text)
		}
		return reply, err
	}
	if !call.OnPage() {
		reply = s.offerPage(ctx, r, reply, h.tag != chat.Tag{})
	}
	if call.launches {
		reply = s.offerLaunch(ctx, r, reply)
	}
	return s.offerChoice(ctx, call, h, r, reply)
}

// finish names a reply's players and fits its buttons, as far as the database answers in time.
func (s *Service) finish(ctx context.Context, call Call, r scope.Request, reply chat.Reply) chat.Reply {
	ctx, cancel := context.WithTimeout(ctx, databasePatience+s.Leeway)
	defer cancel()
	own := store.Naming{Name: cmp.Or(r.Name, r.Scope.Sender.Name), Hidden: r.Scope.Sender.Hidden}
	reply, _ = names.Fill(r.Scope.Read(ctx), reply, names.Asker{User: r.User, Naming: own, Moderates: call.adminOnly}) // with an error it names nobody else
	return s.shorten(ctx, r, reply)
}

func (s *Service) view(r scope.Request) *view.View { return s.View.For(r.Scope) }
