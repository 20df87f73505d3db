package slack

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/text"
)

// draft is a reply with all that is needed to render it without a call to Slack.
type draft struct {
	chat.Reply
	prefix prefix
	nameOf func(chat.ID) string
	// handleOf names a user group.
	handleOf func(chat.ID) string
	// notifies is the user group that the message pings. Only Post sets it.
	notifies chat.ID
	// link, if set, gives a block's picture by its address.
	link func(chat.Block) image
}

// message is a draft in Block Kit.
type message struct {
	notification string // escaped
	blocks       []slack.Block
}

// prepare looks up the names that a reply mentions, until the deadline.
func (w *workspace) prepare(ctx context.Context, reply chat.Reply, deadline time.Time) draft {
	reply.Blocks = textform.ExplainRareMark(text.In(reply.Language), reply.Blocks)
	nameOf := func(id chat.ID) string {
		return displayname.Shown(reply.Language, w.nameOf(text.In(reply.Language), id))
	}
	d := draft{Reply: reply, prefix: w.prefix, nameOf: nameOf, handleOf: w.handleOf}
	users, hasRole := d.mentions()
	if len(users) > 0 {
		w.refreshNames(ctx, users, deadline)
	}
	if hasRole {
		w.refreshHandles(ctx, deadline)
	}
	d.Blocks = slices.Clone(d.Blocks)
	for i, block := range d.Blocks {
		if chart, ok := block.(chat.Chart); ok {
			d.Blocks[i] = d.named(chart)
		}
	}
	return d
}

// named gives a chart's bars their players' names.
func (d draft) named(chart chat.Chart) chat.Chart {
	chart.Bars = slices.Clone(chart.Bars)
	for i, bar := range chart.Bars {
		if bar.User != "" {
			chart.Bars[i].Name = d.nameOf(bar.User)
		}
	}
	return chart
}

// mentions returns each user once, in reading order, and whether a user group is named.
func (d draft) mentions() (ids []chat.ID, hasRole bool) {
	d.handleOf = func(chat.ID) string {
		hasRole = true
		return ""
	}
	seen := map[chat.ID]bool{}
	d.nameOf = func(id chat.ID) string {
		if !seen[id] {
			seen[id], ids = true, append(ids, id)
		}
		return ""
	}
	for _, block := range d.Blocks {
		d.prose(block)
	}
	return ids, hasRole
}

func (d draft) language() *text.Printer { return text.In(d.Language) }

func (d draft) hasPictures() bool { return slices.ContainsFunc(d.Blocks, isPictured) }
func (d draft) hasControls() bool { return slices.ContainsFunc(d.Blocks, isControl) }

// notification is the first line of the reply's text.
func (d draft) notification() string {
	for _, block := range d.Blocks {
		var text strings.Builder
		for _, r := range d.prose(block) {
			text.WriteString(r.text)
		}
		if line, _, _ := strings.Cut(strings.TrimSpace(text.String()), "\n"); line != "" {
			return line
		}
	}
	return ""
}

// message renders the draft. If there are images, each goes with the block of
// the same index.
func (d draft) message(images []image) message {
	return message{
		notification: escapeWithin(cmp.Or(d.notification(), appName), maxNotification),
		blocks:       append(pingBlocks(d.notifies), d.layOut(images)...),
	}
}

// pictures is a message with nothing but some of the draft's images.
func (d draft) pictures(images []image) message {
	l := layout{language: d.language()}
	for _, i := range images {
		l.picture(i)
	}
	return message{notification: d.message(nil).notification, blocks: l.blocks}
}

func (m message) content() slack.MsgOption {
	return slack.MsgOptionCompose(
		slack.MsgOptionText(m.notification, false), slack.MsgOptionBlocks(m.blocks...),
		slack.MsgOptionDisableMarkdown(), slack.MsgOptionParse(false),
		slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl(),
	)
}
