package slack

import (
	"context"
	"net/url"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

var _, _ chat.Directory = (*Adapter)(nil), (*Hosted)(nil)

// fewChannels is the most that are asked for one by one, since few such calls are allowed.
const fewChannels = 4

type namedChannel struct {
	ID, Name  string
	IsPrivate bool `json:"is_private"`
}

// listPage is a page of channels or of members.
type listPage struct {
	Channels []namedChannel
	Members  []string
	Metadata struct {
		Next string `json:"next_cursor"`
	} `json:"response_metadata"`
}

// GroupName implements [chat.Directory]. Nothing needs the name, since a conversation belongs to one workspace.
func (*app) GroupName(context.Context, chat.ID) string { return "" }

// Channels implements [chat.Directory].
func (h *Hosted) Channels(ctx context.Context, group, user chat.ID, channels []chat.ID) map[chat.ID]chat.ChannelInfo {
	w, err := h.workspace(ctx, group)
	if err != nil {
		return nil
	}
	return w.Channels(ctx, group, user, channels)
}

// Channels implements [chat.Directory].
func (w *workspace) Channels(ctx context.Context, _, user chat.ID, channels []chat.ID) map[chat.ID]chat.ChannelInfo {
	var joined listPage
	if len(channels) > fewChannels || !w.limits.channelInfo.allows(routine) {
		// Those that are missing are then asked for.
		joined, _ = w.readList(ctx, w.limits.channelLists, "users.conversations", url.Values{"types": {"public_channel,private_channel"}})
	}
	found := map[chat.ID]chat.ChannelInfo{}
	for _, id := range channels {
		if info, err := w.describe(ctx, id.Native(), user.Native(), joined.Channels); err == nil || errorCode(err) == "channel_not_found" {
			found[id] = info
		}
	}
	return found
}

func (w *workspace) describe(ctx context.Context, id, user string, joined []namedChannel) (chat.ChannelInfo, error) {
	c, err := w.readChannel(ctx, id, joined)
	if err != nil || !c.IsPrivate || user == "" {
		return chat.ChannelInfo{Name: c.Name, Public: err == nil && !c.IsPrivate}, err
	}
	inside, err := w.readList(ctx, w.limits.members, "conversations.members", url.Values{"channel": {id}})
	return chat.ChannelInfo{Name: c.Name, Inside: slices.Contains(inside.Members, user)}, err
}

func (w *workspace) readChannel(ctx context.Context, id string, joined []namedChannel) (namedChannel, error) {
	if i := slices.IndexFunc(joined, func(c namedChannel) bool { return c.ID == id }); i >= 0 {
		return joined[i], nil
	}
	info, err := fetchWithin[struct{ Channel namedChannel }](ctx, w, w.limits.channelInfo, "conversations.info", url.Values{"channel": {id}})
	return info.Channel, err
}

// readList joins all the pages of a list.
func (w *workspace) readList(ctx context.Context, b *budget, method string, arguments url.Values) (all listPage, _ error) {
	for arguments.Set("limit", "999"); ; {
		page, err := fetchWithin[listPage](ctx, w, b, method, arguments)
		all.Channels, all.Members = append(all.Channels, page.Channels...), append(all.Members, page.Members...)
		if err != nil || page.Metadata.Next == "" {
			return all, err
		}
		arguments.Set("cursor", page.Metadata.Next)
	}
}

// fetchWithin is [fetch] if a budget has room. Its error keeps Slack's code.
func fetchWithin[T any](ctx context.Context, w *workspace, b *budget, method string, arguments url.Values) (result T, err error) {
	if err = b.take(ctx, pace{routine, 0}); err == nil {
		result, err = fetch[T](ctx, w, method, arguments)
		_ = w.translate(err, b) // holds the budget after a 429, and reports a rejected token
	}
	return result, err
}
