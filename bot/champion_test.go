package bot

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// rolePlatform has roles. The rig's tasks run on the test's own goroutine, so it needs no lock.
type rolePlatform struct {
	*stubPlatform
	held    []string // such as "ann Puzzlers"
	changes int
	faults  chat.RoleFaults
	left    chat.ID
	// lost makes the next gift arrive without an answer.
	lost bool
}

func holding(role, user chat.ID) string { return user.Native() + " " + role.Native() }

func (p *rolePlatform) CheckRole(context.Context, chat.ID, chat.ID, chat.ID) (chat.RoleFaults, error) {
	return p.faults, nil
}

func (p *rolePlatform) HasRole(_ context.Context, _, role, user chat.ID) (bool, error) {
	if user == p.left {
		return false, chat.ErrNoMember
	}
	return slices.Contains(p.held, holding(role, user)), nil
}

func (p *rolePlatform) GiveRole(ctx context.Context, group, role, user chat.ID) error {
	err := p.TakeRole(ctx, group, role, user)
	if p.held = append(p.held, holding(role, user)); p.lost {
		p.lost, err = false, errUnclear
	}
	return err
}

func (p *rolePlatform) TakeRole(_ context.Context, _, role, user chat.ID) error {
	if p.changes++; p.faults.Bot == nil {
		p.held = slices.DeleteFunc(p.held, func(h string) bool { return h == holding(role, user) })
	}
	return p.faults.Bot
}

// withRoles restarts a rig on a platform that has roles, and returns a check of who holds them.
func withRoles(r *rig, p *rolePlatform) (held func(want string)) {
	r.must(r.Close())
	p.stubPlatform = r.platform
	var err error
	r.Bot, err = Open(r.Context(), r.options, p)
	r.must(err)
	shareDailies(r.commands.Daily.Games)
	return func(want string) {
		r.Helper()
		r.wait(0)
		if got := strings.Join(slices.Sorted(slices.Values(p.held)), ", "); got != want {
			r.Fatalf("the roles are %q, want %q", got, want)
		}
	}
}

// crown goes to the first of a month, and has the players' groups give their titles.
func (r *rig) crown(month string, in ...player) {
	r.waitUntil(month + "-01 12:00")
	for _, p := range in {
		p.types("/daily ladder")
	}
	r.wait(time.Hour)
}

func TestTheChampionsRoleFollowsTheTitle(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r, roles := newRig(t, database, "2027-01-30 12:00"), &rolePlatform{held: []string{"cat Puzzlers"}}
		admin, ann, bob, cat, dan := r.player("admin"), r.player("ann"), r.player("bob"), r.player("cat"), r.player("dan")
		admin.types("/wordbot-admin set champion @Puzzlers", "only for Discord")
		held := withRoles(r, roles)
		admin.types("/wordbot-admin set champion @everyone", "not a role")
		admin.types("/wordbot-admin set champion @Puzzlers", "champion gets")
		ann.solves()
		roles.lost = true
		r.crown("2027-02", ann)
		withRoles(r, roles)
		r.wait(time.Hour)
		held("ann Puzzlers, cat Puzzlers")
		before := roles.changes
		if r.wait(48 * time.Hour); roles.changes != before {
			t.Error("the role was given again")
		}

		// Three tie, of whom one has the role already and one has left.
		bob.solves()
		cat.solves()
		dan.solves()
		roles.left = dan.user
		r.crown("2027-03", ann)
		held("bob Puzzlers, cat Puzzlers")
		admin.types("/wordbot-admin set champion @Staff")
		held("bob Staff, cat Puzzlers, cat Staff")
		admin.types("/wordbot-admin ban <@bob>")
		held("cat Puzzlers, cat Staff")
		admin.types("/wordbot-admin unban <@bob>")
		cat.types("/wordbot forget #answer:yes")
		held("bob Staff, cat Puzzlers")
		// A season that has posts and no players has no champion.
		admin.types("/wordbot-admin schedule 09:00 UTC")
		r.wait(24 * time.Hour)
		r.crown("2027-04", ann)
		held("cat Puzzlers")
	})
}

func TestClubsShareAChampionsRole(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-30 12:00")
	held := withRoles(r, &rolePlatform{})
	admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
	for _, club := range []string{"one", "two"} {
		admin.at(club).types("/wordbot-admin club start")
		admin.at(club).types("/wordbot-admin set champion @Puzzlers")
		ann.inClub(club).solves()
	}
	bob.inClub("two").solves()
	r.crown("2027-02", ann.at("one"), ann.at("two"))
	held("ann Puzzlers, bob Puzzlers")
	ann.types("/wordbot hide")
	held("bob Puzzlers")
	ann.at("one").types("/wordbot show")
	held("ann Puzzlers, bob Puzzlers")
	r.Notice(t.Context(), chat.ChannelDeleted{Group: admin.group, Channel: platform.ID("two")})
	held("ann Puzzlers")
	admin.at("one").types("/wordbot-admin set champion off")
	held("")
}

func TestAChampionsRoleThatCannotBeGiven(t *testing.T) {
	t.Parallel()
	r, roles := newRig(t, migratedCopy(t, ""), "2027-01-30 12:00"), &rolePlatform{}
	held := withRoles(r, roles)
	admin, ann := r.player("admin"), r.player("ann")
	ann.solves()
	r.crown("2027-02", ann)
	moderates, tooLow := chat.RoleFaults{Role: &chat.ChannelError{Code: "role.moderates"}}, chat.RoleFaults{Bot: &chat.ChannelError{Code: "role.too_low"}}
	for want, faults := range map[string]chat.RoleFaults{"moderating": moderates, "yourself": {Admin: &chat.ChannelError{Code: "role.admin_cannot_give"}}} {
		roles.faults = faults
		admin.types("/wordbot-admin set champion @Staff", want)
		admin.types("/wordbot-admin settings", "get no role")
	}
	roles.faults = tooLow
	admin.types("/wordbot-admin set champion @Staff", "champion gets", "too low")
	roles.faults = moderates
	r.wait(10 * time.Minute)
	admin.types("/wordbot-admin status", "champion gets", "moderating")
	held("")
	roles.faults = chat.RoleFaults{}
	r.wait(10 * time.Minute)
	held("ann Staff")
	admin.types("/wordbot-admin status", "!handed over")

	roles.faults = tooLow
	admin.types("/wordbot-admin set champion off")
	admin.types("/wordbot-admin status", "yet to take")
	ann.types("/wordbot forget #answer:yes")
	admin.types("/wordbot-admin status", "!yet to take")
}

func TestADeletedChannelEndsOnlyItsClub(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	for _, club := range []string{"one", "two", "three"} {
		admin.at(club).types("/wordbot-admin club start de")
	}
	r.Notice(t.Context(), chat.ChannelDeleted{Group: admin.group, Channel: platform.ID("one")})
	r.Notice(t.Context(), chat.ChannelDeleted{Group: platform.ID("other"), Channel: platform.ID("three")})
	r.Notice(t.Context(), chat.ChannelList{Group: admin.group, Lacks: func(c chat.ID) bool { return c == platform.ID("two") }})
	for channel, want := range map[string]string{"one": "", "two": "", "three": "de"} {
		if got := r.LanguageOf(t.Context(), chat.Place{Group: admin.group, Channel: platform.ID(channel)}); got != want {
			t.Errorf("channel %s has the language %q, want %q", channel, got, want)
		}
	}
}
