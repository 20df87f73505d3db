package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

const (
	maxTeams = 50
	// codeLetters of base 32 hold 80 random bits.
	codeLetters = 16
	// A group may try maxWrongCodes within wrongCodeSpan.
	maxWrongCodes, wrongCodeSpan = 5, time.Hour
)

func (s *Service) create(ctx context.Context, r scope.Request) (chat.Reply, error) {
	dictionary, err := r.Scope.Words(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	typedName, typedTeam := cutTeam(r.Text)
	name, nameErr := readName(dictionary.Lexicon, typedName)
	team, teamErr := readName(dictionary.Lexicon, typedTeam)
	if err := cmp.Or(nameErr, teamErr); err != nil || name == "" {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.needs_name"}))
	}
	// A team's row needs its group's.
	if err := r.Scope.Update(ctx, func(*store.Tx) error { return nil }); err != nil {
		return chat.Reply{}, err
	}
	err = s.Daily.FoundLeague(ctx, r.Scope, newID(r.Scope), func(tx *store.Tx) error {
		return errors.Join(tx.SetLeagueName(name), addTeam(tx, r, team))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	l, err := leagueOf(ctx, r.Scope)
	if err != nil {
		return chat.Reply{}, err
	}
	invitation, err := s.invite(ctx, r.Scope, l)
	return founded(s.View.For(r.Scope), l, invitation), err
}

// newID returns the id of a league that a group founds now. With the bot's secret, it seeds the puzzles.
func newID(founder *scope.Scope) chat.ID {
	return store.League.ID(fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendln(nil, founder.Group, founder.Now.UnixNano()))))
}

func addTeam(tx *store.Tx, r scope.Request, name string) error {
	added, err := tx.AddTeam(r.Group, name, cmp.Or(r.Parent, r.Channel))
	if err == nil && !added {
		return reason.Mistake(reason.Reason{Code: "league.just_joined"})
	}
	return err
}

func (s *Service) invite(ctx context.Context, sc *scope.Scope, l league) (chat.Reply, error) {
	code := rand.Text()[:codeLetters]
	switch {
	case l.own.LastDay != "":
		return chat.Reply{}, reason.Mistake(l.leaving())
	case len(l.teams) >= maxTeams:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.full", Limit: maxTeams})
	}
	reply := showInvitation(s.View.For(sc), l, action.League.With("join", code).String(), sc.Now.Add(store.InvitationLife))
	return reply, sc.Update(ctx, func(tx *store.Tx) error { return tx.Invite(code, l.Group, sc.Now) })
}

// join shows what joining changes, and joins only with consent to just that.
func (s *Service) join(ctx context.Context, r scope.Request, agreed consent) (chat.Reply, error) {
	typedCode, typedTeam := cutTeam(r.Text)
	pieces := words.Split(strings.ToUpper(typedCode))
	if len(pieces) == 0 {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.needs_code"})
	}
	code := pieces[0]
	id, err := tryCode(ctx, r.Scope, code)
	if err != nil {
		return chat.Reply{}, err
	}
	theirs, err := s.Daily.Scope(ctx, id, "")
	if err != nil {
		return chat.Reply{}, err
	}
	v, l := s.View.For(r.Scope), league{Scope: theirs, member: r.Scope}
	name, err := readName(l.BaseWords(), typedTeam)
	if err != nil || name == "" {
		return askTeamName(v, l, action.League.With("join", code, "as")), err
	}
	if wanted := newConsent(code, r.Scope, theirs); !agreed.covers(wanted) {
		teams, err := l.Read(ctx).Teams(r.Scope.Live())
		return askToJoin(v, l, r.Scope, name, wanted.action(name), agreed.code != ""), cmp.Or(err, checkRoom(teams, r.Group, name))
	}
	if err := l.Update(ctx, func(tx *store.Tx) error { return admit(tx, r, code, name) }); err != nil {
		return chat.Reply{}, err
	}
	// The group now takes the league's settings, but the reply stays in the language that the admin was reading.
	if l.member, err = s.Daily.Scope(ctx, r.Group, r.User); err != nil {
		return chat.Reply{}, err
	}
	l.own.Name = name
	return joined(v, l), s.Daily.Retime(ctx, l.member)
}

// tryCode returns the league that a code is for, and counts one that is wrong.
func tryCode(ctx context.Context, sc *scope.Scope, code string) (id chat.ID, err error) {
	err = sc.Update(ctx, func(tx *store.Tx) error {
		wrong, err := tx.WrongCodes(sc.Now.Add(-wrongCodeSpan))
		if err != nil || wrong >= maxWrongCodes {
			return cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.too_many_tries"}))
		}
		if id, err = tx.InvitedTo(code, sc.Now); err != nil || id != "" {
			return err
		}
		return tx.CountWrongCode(wrong, sc.Now)
	})
	if err == nil && id == "" {
		err = reason.Mistake(reason.Reason{Code: "league.bad_code"})
	}
	return id, err
}

// admit spends a code on a team. A mistake undoes that.
func admit(tx *store.Tx, r scope.Request, code, name string) error {
	teams, teamsErr := tx.Teams(r.Scope.Live())
	unspent, spendErr := tx.SpendInvitation(code)
	switch err := errors.Join(teamsErr, spendErr); {
	case err != nil:
		return err
	case !unspent:
		return reason.Mistake(reason.Reason{Code: "league.bad_code"})
	}
	return cmp.Or(checkRoom(teams, r.Group, name), addTeam(tx, r, name))
}

func checkRoom(teams []store.Team, group chat.ID, name string) error {
	others := slices.DeleteFunc(slices.Clone(teams), func(t store.Team) bool { return t.Group == group })
	if len(others) >= maxTeams {
		return reason.Mistake(reason.Reason{Code: "league.full", Limit: maxTeams})
	}
	return checkFree(teams, group, name)
}
