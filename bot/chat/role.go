package chat

import (
	"context"
	"errors"
)

// ErrNoMember means that a user is not in a group.
var ErrNoMember = errors.New("no such member")

// RoleKeeper is an [Adapter] whose platform has roles that the bot can give. A refusal
// that only a person can mend is a [*ChannelError].
type RoleKeeper interface {
	// CheckRole says what stands in the way of giving a role. The admin who asks for that may be "".
	CheckRole(ctx context.Context, group, role, admin ID) (RoleFaults, error)
	// HasRole returns [ErrNoMember] if the user has left.
	HasRole(ctx context.Context, group, role, user ID) (bool, error)
	// GiveRole is safe to repeat. It returns [ErrNoMember] if the user has left.
	GiveRole(ctx context.Context, group, role, user ID) error
	// TakeRole is safe to repeat, and succeeds if the user or the role is gone.
	TakeRole(ctx context.Context, group, role, user ID) error
}

// RoleFaults has a [*ChannelError] for each party that is at fault, and nil for the others.
type RoleFaults struct {
	// Role is set if the role is gone or is not fit to be a prize. The others are then nil.
	Role error
	// Admin and Bot are set if they may not give it.
	Admin, Bot error
}
