package slack

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	nameLife = 6 * time.Hour
	maxName  = 40
)

// user is what is known of a member.
type user struct {
	name        string
	locale      string   // such as "pt-BR"
	zone        string   // such as "America/Sao_Paulo"
	adminOf     []string // workspaces, and the organisation that they are in
	orgAdminOf  string
	deactivated bool
	fetched     time.Time // zero if the name came with a request
}

// rememberName keeps the handle that came with a request, for when there is no
// time or budget to ask for the display name.
func (w *workspace) rememberName(id, handle string) {
	if handle != "" {
		w.users.ContainsOrAdd(id, user{name: handle})
	}
}

func (w *workspace) fetchUser(ctx context.Context, id string, p pace) (user, error) {
	if err := w.limits.userInfo.take(ctx, p); err != nil {
		return user{}, err
	}
	known, _ := w.users.Peek(id)
	found := user{name: known.name, fetched: time.Now()}
	switch info, err := w.api.GetUserInfoContext(ctx, id); errorCode(err) {
	case "user_not_found", "user_not_visible": // remembered too, so as not to ask again
	case "missing_scope":
		return user{}, errors.New("the Slack app lacks the scope users:read")
	default:
		if err != nil {
			return user{}, w.translate(err, w.limits.userInfo)
		}
		found.locale, found.zone, found.deactivated = info.Locale, info.TZ, info.Deleted
		found.name = cmp.Or(info.Profile.DisplayName, info.Profile.RealName, info.RealName, info.Name, known.name)
		if (info.IsAdmin || info.IsOwner || info.IsPrimaryOwner) && !info.IsStranger {
			found.adminOf = append([]string{info.TeamID, info.Enterprise.EnterpriseID}, info.Enterprise.Teams...)
		}
		if org := info.Enterprise; org.IsAdmin || org.IsOwner || org.IsPrimaryOwner {
			found.orgAdminOf = org.EnterpriseID
		}
	}
	w.users.Add(id, found)
	return found, nil
}

// HasLeft implements [chat.Adapter]. It leaves room for names and for admins' checks.
func (w *workspace) HasLeft(ctx context.Context, _, user chat.ID) (bool, error) {
	found, err := w.fetchUser(ctx, user.Native(), pace{background, 0})
	return found.deactivated, err
}

// namesDeadline leaves time to answer an envelope after looking up names.
func (a *app) namesDeadline(e *envelope) time.Time {
	longest := a.timing.lookup
	left := a.timing.patience - time.Since(e.received)
	if left < 0 && e.acked.Load() { // the answer is late already
		left = longest
	}
	return time.Now().Add(min(left, longest))
}

// refreshNames looks up as many names as the deadline and the rate limit allow,
// starting with those of which nothing is known.
func (w *workspace) refreshNames(ctx context.Context, ids []chat.ID, deadline time.Time) {
	var unknown, stale []string
	for _, id := range ids {
		if known, ok := w.users.Get(id.Native()); !ok {
			unknown = append(unknown, id.Native())
		} else if time.Since(known.fetched) > nameLife {
			stale = append(stale, id.Native())
		}
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	var lookups errgroup.Group
	lookups.SetLimit(8)
	for _, id := range append(unknown, stale...) {
		if ctx.Err() != nil || !w.limits.userInfo.allows(routine) {
			break
		}
		lookups.Go(func() error {
			_, _ = w.fetchUser(ctx, id, pace{routine, 0}) // nameOf has a fallback
			return nil
		})
	}
	_ = lookups.Wait()
}

// nameOf returns a name for a mention. A real mention would notify its user.
func (w *workspace) nameOf(l *text.Printer, id chat.ID) string {
	known, _ := w.users.Peek(id.Native())
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, known.name)
	if name = strings.TrimSpace(name); name != "" {
		return units.Cut(name, maxName)
	}
	native := id.Native()
	return l.String("slack.player", text.Plain("id", native[max(len(native)-4, 0):]))
}

// Names implements [chat.Adapter].
func (w *workspace) Names(ctx context.Context, _ chat.Place, users []chat.ID) map[chat.ID]string {
	w.refreshNames(ctx, users, time.Now().Add(w.timing.pacing))
	names := map[chat.ID]string{}
	for _, id := range users {
		names[id] = w.nameOf(text.English(), id)
	}
	return names
}
