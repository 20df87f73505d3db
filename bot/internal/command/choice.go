package command

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// heading says which group a call from outside the channels is for.
type heading struct {
	// own is the conversation's group: its workspace, or the player's own. It is empty for a call from a channel.
	own chat.ID
	// wanted is the group that a tag names, or [store.AsChosen], or "" for own.
	wanted chat.ID
	// chooses is set if wanted is to become the player's choice.
	chooses bool
	// tag leads the reply's controls to the same group. It is zero if that is own.
	tag chat.Tag
	// secret is set if the group is a private channel's club.
	secret bool
}

// cutHeading takes the tag that names a group off a call. A control without one is for the conversation's own
// group, so it stays with the group that it was made for whatever the player chooses later.
func (t *Table) cutHeading(call *Call) (h heading) {
	named, text, chooses := action.ChooseTag.Cut(call.Text)
	if !chooses {
		named, text, _ = action.InTag.Cut(text)
	}
	call.Text = text
	if call.OnPage() && !chooses || !call.OnPage() && !call.Direct && !call.Group.IsPersonal() {
		return h
	}
	h.own = call.Group.Home()
	switch {
	case !t.mayLeave(call.entry, text):
	case named != "":
		h.wanted, h.chooses = call.Group.Platform().ID(named), chooses
	case call.Source != chat.Pressed && call.Source != chat.Opening:
		h.wanted = store.AsChosen
	}
	return h
}

// mayLeave reports whether a command in a direct message can act on another group than the conversation's own. An admin's
// cannot, nor one that starts something which is posted, since a direct message is no channel of that group.
func (t *Table) mayLeave(command entry, text string) bool {
	if action.Command(command.path) != action.Play {
		return !command.adminOnly && action.Command(command.path) != action.Forget
	}
	_, text, _ = action.ViaTag.Cut(text)
	_, _, opensRound := action.RoundTag.Cut(text)
	return text == "" || opensRound || t.startsSolo(text)
}

// place returns where a call's scope is read.
func (h heading) place(call Call) chat.Place {
	switch {
	case h.wanted == "":
		return chat.Place{Group: call.Group, Channel: cmp.Or(call.Parent, call.Channel)}
	case call.follows == followsPlayer || action.Command(call.Path) == action.Play:
		return chat.Place{Group: h.own, Channel: call.Channel} // a game that is running there comes before the choice
	}
	return chat.Place{Group: h.own}
}

// maxAge returns how old the platform's word on a channel may be for a call.
func maxAge(call Call) time.Duration {
	if call.follows == followsPlayer || call.Source == chat.Opening || call.Source == chat.Watching {
		return access.Recent
	}
	return access.Fresh
}

// notYours is said alike of a club that is closed to the sender and of one that never was.
var notYours = reason.Reason{Code: "choice.not_yours"}

// follow moves a request to the group that it is heading for. If that is closed to the sender, a choice
// falls back to the conversation's own group, and a tag is a mistake.
func (s *Service) follow(ctx context.Context, call Call, h *heading, r *scope.Request) error {
	target, tagged := h.wanted, h.wanted != store.AsChosen
	if !tagged {
		target = r.Scope.Sender.Chosen
	}
	switch {
	case r.Scope.Unreadable != nil:
		return nil //nolint:nilerr // this call goes on without the database
	case target == "" && call.OnPage() && r.Group.IsClub():
		if info, _ := s.Access.Channel(ctx, r.Group, r.User, r.Scope.Settings.ClubChannel, access.Recent); !info.Visible() {
			return s.fallBack(ctx, r, reason.Mistake(notYours))
		}
		return nil
	case target == "":
		return s.followReminder(ctx, call, h, r)
	case target != h.own:
		theirs, info, err := s.reach(ctx, call, *h, target, r.Scope)
		switch {
		case err != nil:
			return err
		case theirs == nil && tagged:
			return s.fallBack(ctx, r, reason.Mistake(notYours))
		case theirs == nil && h.own.IsPersonal():
			return s.followReminder(ctx, call, h, r)
		case theirs == nil:
			return s.fallBack(ctx, r, nil)
		}
		enter(r, theirs)
		h.tag, h.secret = action.InTag.Of(target.Native()), !info.Public
	}
	if !h.chooses {
		return nil
	}
	return r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.Choose(r.User) })
}

// reach returns a group's scope and what is known of its channel, or nil if it is closed to the sender.
// Read is the call's first scope, which is the target's already if that is a club of the conversation's workspace.
func (s *Service) reach(ctx context.Context, call Call, h heading, target chat.ID, read *scope.Scope) (_ *scope.Scope, info chat.ChannelInfo, err error) {
	theirs := read
	if h.own.IsPersonal() {
		if theirs, err = s.Daily.ChosenScope(ctx, chat.Place{Group: target.Home()}, call.User, target); err != nil {
			return nil, info, err
		}
	}
	if theirs.Group != target || target.IsPersonal() || theirs.Dormant() || theirs.Sender.Banned || h.own.IsPersonal() && !theirs.Settings.RemovedAt.IsZero() {
		return nil, info, nil
	}
	switch {
	case target.IsClub():
		info, _ = s.Access.Channel(ctx, target, call.User, theirs.Settings.ClubChannel, maxAge(call)) // with an error it is not visible
	case read.Sender.Chosen == target:
		info.Public = true
	default:
		info.Public, err = theirs.Read(ctx).IsOpenTo(call.User)
	}
	if !info.Visible() || h.own.IsPersonal() && !s.Access.IsMember(ctx, target, call.User, maxAge(call)) {
		return nil, info, err
	}
	return theirs, info, nil
}

// fallBack takes a request out of a club that is closed to its sender, so that not even its language shows. It returns the mistake.
func (s *Service) fallBack(ctx context.Context, r *scope.Request, mistake error) error {
	if !r.Group.IsClub() {
		return mistake
	}
	home, err := s.Daily.Scope(ctx, r.Group.Home(), r.User)
	enter(r, home)
	return cmp.Or(err, mistake)
}

// enter moves a request to a group. The name that the player has in another server stays.
func enter(r *scope.Request, sc *scope.Scope) {
	if r.Group.Home() != sc.Group.Home() {
		r.Name = ""
	}
	r.Group, r.Scope = sc.Group, sc
}

// keepHeading makes a reply's controls act on the same group as its request.
func (t *Table) keepHeading(reply chat.Reply, h heading) chat.Reply {
	if h.tag == (chat.Tag{}) {
		return reply
	}
	// A conversation may have other people in it.
	reply.Public = reply.Public && !h.secret
	return editActions(reply, func(a *chat.Action) bool {
		command, text, _ := t.route(chat.SplitCommand(a.String()))
		if t.mayLeave(command, text) && !slices.ContainsFunc(a.Tags, func(tag chat.Tag) bool { return tag.Name == string(action.ChooseTag) }) {
			*a = a.Tagged(h.tag)
		}
		return true
	})
}
