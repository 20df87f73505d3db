package slack

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

type style = slack.RichTextSectionTextStyle

// run is a stretch of text in one style, free of markup.
type run struct {
	text  string // for a time, what is shown where it cannot be localised
	style style
	url   string
	// channel is the id of one whose name Slack shows in place of the text.
	channel string
	// A time is shown in the reader's zone, in a format made of Slack's tokens.
	at     time.Time
	format string
}

// joins reports whether two runs can be written as one.
func (r run) joins(next run) bool {
	r.text, next.text = "", ""
	return r == next && r.format == "" && r.channel == ""
}

// prose returns the running text of a block, if it has any.
func (d draft) prose(block chat.Block) []run {
	switch b := block.(type) {
	case chat.Heading:
		return []run{{text: string(b)}}
	case chat.Text:
		return d.appendSpan(nil, b)
	case chat.Note:
		return d.appendSpan(nil, chat.Text(b))
	case chat.Table:
		return d.appendSpan(nil, textform.Table(b, "  ·  "))
	case chat.Ladder:
		return ladderRuns(b)
	case chat.RouteMap:
		return []run{{text: b.Caption}}
	}
	return nil
}

func (d draft) appendSpan(runs []run, span chat.Span) []run {
	switch s := span.(type) {
	case chat.Text:
		for _, inner := range s {
			runs = d.appendSpan(runs, inner)
		}
	case chat.Plain:
		return append(runs, run{text: string(s)})
	case chat.Strong:
		return append(runs, run{text: string(s), style: style{Bold: true}})
	case chat.Code:
		return append(runs, run{text: string(s), style: style{Code: true}})
	case chat.Usage:
		return append(runs, run{text: d.prefix.apply(string(s)), style: style{Code: true}})
	case chat.Link:
		return append(runs, run{text: cmp.Or(s.Text, s.URL), url: webAddress(s.URL)})
	case chat.Mention:
		return append(runs, run{text: d.nameOf(chat.ID(s)), style: style{Bold: true}})
	case chat.Role:
		return append(runs, run{text: d.handleOf(chat.ID(s)), style: style{Bold: true}})
	case chat.Channel:
		return append(runs, channelRun(d.language(), chat.ID(s).Native()))
	case chat.Moment:
		return append(runs, momentRuns(d.language(), s)...)
	}
	return runs
}

func momentRuns(l *text.Printer, m chat.Moment) (runs []run) {
	if !m.Relative || m.Distant {
		format := l.String("slack.date_at_time", text.Plain("date", "{date_short_pretty}"), text.Plain("time", "{time}"))
		return []run{{text: l.DateAndTime(m.At.UTC()), at: m.At, format: format}}
	}
	// Slack is not known to keep "in 3 minutes" current.
	for _, span := range l.Text("slack.at_time", text.Span("time", m)) {
		if words, ok := span.(chat.Plain); ok {
			runs = append(runs, run{text: string(words)})
		} else {
			runs = append(runs, run{text: m.At.UTC().Format("15:04:05 MST"), at: m.At, format: "{time_secs}"})
		}
	}
	return runs
}

func channelRun(l *text.Printer, id string) run {
	if strings.HasPrefix(id, "D") {
		return run{text: l.String("slack.direct_message")} // which has no name
	}
	return run{text: l.String("slack.another_channel"), channel: id}
}

// webAddress returns "" for what Slack would refuse the whole message over.
func webAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || len(address) > 1000 {
		return ""
	}
	return parsed.String()
}

func ladderRuns(ladder chat.Ladder) []run {
	const arrow = " → "
	var runs []run
	for i, rung := range ladder.Rungs {
		if i > 0 {
			runs = append(runs, run{text: arrow})
		}
		link := webAddress(rung.URL)
		runs = append(runs,
			run{text: rung.Head, url: link, style: style{Italic: rung.Rare}},
			run{text: rung.Changed, url: link, style: style{Italic: rung.Rare, Bold: true}},
			run{text: rung.Tail, url: link, style: style{Italic: rung.Rare}})
		if rung.Rare {
			runs = append(runs, run{text: textform.RareMark})
		}
		if rung.Mark != "" {
			runs = append(runs, run{text: " (" + rung.Mark + ")"})
		}
	}
	if ladder.Goal != "" {
		runs = append(runs, run{text: arrow + "…" + arrow + ladder.Goal})
	}
	return runs
}

// richText is the only form that can embolden one letter of a word. It has no
// markup, so nothing in the text can format or ping.
func richText(runs []run) slack.Block {
	section := slack.NewRichTextSection()
	for _, r := range runs {
		var styled *style
		if r.style != (style{}) {
			styled = &r.style
		}
		var element slack.RichTextSectionElement
		switch {
		case r.format != "":
			element = slack.NewRichTextSectionDateElement(r.at.Unix(), r.format, nil, &r.text)
		case r.channel != "":
			element = slack.NewRichTextSectionChannelElement(r.channel, styled)
		case r.url != "":
			element = slack.NewRichTextSectionLinkElement(r.url, r.text, styled)
		default:
			element = slack.NewRichTextSectionTextElement(r.text, styled)
		}
		section.Elements = append(section.Elements, element)
	}
	return slack.NewRichTextBlock("", section)
}

// smallPrint needs mrkdwn, in which markup cannot be escaped. It reports false
// for text that holds any or names a channel, and for text that is too long.
func smallPrint(runs []run) (slack.Block, bool) {
	var markup strings.Builder
	for _, r := range runs {
		text := escaper.Replace(r.text)
		switch {
		case strings.ContainsAny(r.text, "*_~`") || strings.ContainsAny(r.url, "|<>") || r.channel != "":
			return nil, false
		case r.format != "":
			fmt.Fprintf(&markup, "<!date^%d^%s|%s>", r.at.Unix(), r.format, text)
		case emojiCode.MatchString(r.text):
			return nil, false
		case r.url != "":
			fmt.Fprintf(&markup, "<%s|%s>", escaper.Replace(r.url), text)
		case r.style.Code:
			markup.WriteString("`" + text + "`")
		default: // bold is left out, since it works only between word boundaries
			markup.WriteString(text)
		}
	}
	const verbatim = true // or a bare @here would ping
	text := slack.NewTextBlockObject(slack.MarkdownType, markup.String(), false, verbatim)
	return slack.NewContextBlock("", text), units.Count(text.Text) <= maxContext
}
