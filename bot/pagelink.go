package bot

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/seal"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// pageKeys come from the database's secret, so every replica agrees.
type pageKeys struct{ links, addresses seal.Key }

func newPageKeys(secret string) (pageKeys, error) {
	links, linksErr := seal.NewKey(secret, "link")
	addresses, addressesErr := seal.NewKey(secret, "address")
	return pageKeys{links, addresses}, errors.Join(linksErr, addressesErr)
}

// fieldBreak is in no id.
const fieldBreak = "\n"

// SignLink implements [chat.PageHost].
func (b *Bot) SignLink(ctx context.Context, v chat.Visitor) (string, error) {
	mark, err := b.store.Read(ctx, v.Group).LinkMark(v.User)
	if err == nil && mark == "" {
		err = b.store.Update(ctx, v.Group, func(tx *store.Tx) (err error) {
			mark, err = tx.AddLinkMark(v.User)
			return err
		})
	}
	if err != nil {
		return "", err
	}
	fields := []string{string(v.Group), string(v.User), string(v.Channel), v.Round, mark}
	return b.pageKeys.links.Seal([]byte(strings.Join(fields, fieldBreak)), b.options.Now()), nil
}

// ReadLink implements [chat.PageHost].
func (b *Bot) ReadLink(ctx context.Context, secret string) (chat.Visitor, error) {
	content, err := b.pageKeys.links.Open(secret, b.options.Now())
	fields := strings.Split(string(content), fieldBreak)
	if len(fields) != 5 {
		return chat.Visitor{}, chat.ErrBadLink
	}
	v := chat.Visitor{Group: chat.ID(fields[0]), User: chat.ID(fields[1]), Channel: chat.ID(fields[2]), Round: fields[3]}
	if err != nil {
		return chat.Visitor{Group: v.Group}, chat.ErrBadLink
	}
	if mark, err := b.store.Read(ctx, v.Group).LinkMark(v.User); mark != fields[4] {
		return chat.Visitor{Group: v.Group}, cmp.Or(err, chat.ErrBadLink)
	}
	return v, nil
}

// Seal implements [chat.Sealer].
func (b *Bot) Seal(data []byte) string { return b.pageKeys.addresses.Seal(data, b.options.Now()) }

// Unseal implements [chat.Sealer].
func (b *Bot) Unseal(sealed string) ([]byte, bool) {
	data, err := b.pageKeys.addresses.Open(sealed, b.options.Now())
	if err != nil {
		return nil, false
	}
	return data, true
}

// offerPage adds a link to a private position in chat, or to a day's puzzles. Without the database the reply goes as it is.
func (b *Bot) offerPage(ctx context.Context, c call, a answered) chat.Reply {
	if b.options.PublicURL == "" || a.Play == nil && c.Command != "daily" || a.Public || onPage(c.rights) {
		return a.Reply
	}
	v := chat.Visitor{Group: c.Group, User: c.User, Channel: c.Channel, Round: cmp.Or(a.Play, &chat.Play{}).Round}
	if a.reminder != "" {
		v.Channel = "" // a direct message is no channel of the reminder's group
	}
	secret, err := b.SignLink(ctx, v)
	if err != nil {
		b.options.Log.Warn("a position goes without its link", "group", c.Group, "error", err)
		return a.Reply
	}
	// A browser sends a fragment to no server, so no proxy logs it.
	return b.view(c.Group).WithLink(a.Reply, b.options.PublicURL+"/#"+secret)
}
