package pageview

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

var (
	// hasControl matches the commands whose work the page does with controls of its own, apart from /play stop.
	hasControl = regexp.MustCompile(`^/(daily|guess|play|ladder|grid|wordbot (hint|undo|giveup|share|top|stats|define))\b`)
	// sentenceEnd passes over the stop after a number, which is part of a German date.
	sentenceEnd = regexp.MustCompile(`(^|\D)[.!?]\s+`)
)

// WithoutCommands fits a reply to the page, where no command can be typed. A sentence that points to one is left out if the
// page has a control for it. Otherwise it stays, as does the first, which says what happened, and the text adds where to type it.
func WithoutCommands(v *view.View, reply chat.Reply) chat.Reply {
	reply.Blocks = rewordBlocks(v, reply.Blocks)
	if play := reply.Play; play != nil {
		play.Standings = rewordBlocks(v, play.Standings)
		for i, verdict := range play.Verdicts {
			play.Verdicts[i].Text = reword(v, verdict.Text)
		}
	}
	return reply
}

func rewordBlocks(v *view.View, blocks []chat.Block) []chat.Block {
	return view.Each(blocks, func(block chat.Block) chat.Block {
		switch b := block.(type) {
		case chat.Text:
			return reword(v, b)
		case chat.Note:
			return chat.Note(reword(v, chat.Text(b)))
		case chat.Buttons:
			return chat.Buttons(view.Each(b, func(button chat.Button) chat.Button { return relabel(v, button) }))
		}
		return block
	})
}

// relabel words a button that shows its command, as [view.Fix] makes it.
func relabel(v *view.View, b chat.Button) chat.Button {
	if rest, shown := strings.CutPrefix(b.Label, "/"+b.Action.Command+" "); shown {
		b.Label = v.String("web.try", text.Plain("what", rest))
	} else if b.Label == action.Daily.With().String() {
		b.Label = v.String("button.todays_puzzles")
	}
	return b
}

func reword(v *view.View, whole chat.Text) chat.Text {
	spans := flatten(whole)
	if !slices.ContainsFunc(spans, isCommand) {
		return whole
	}
	var kept chat.Text
	for i, sentence := range sentences(spans) {
		if i == 0 || !slices.ContainsFunc(sentence, isCommand) || slices.ContainsFunc(sentence, func(s chat.Span) bool { return needsChat(v, s) }) {
			kept = append(kept, sentence...)
		}
	}
	if slices.ContainsFunc(kept, isCommand) {
		return view.Sentences(kept, v.Text("web.typed_in_chat"))
	}
	return kept
}

func isCommand(s chat.Span) bool {
	_, is := s.(chat.Usage)
	return is
}

func needsChat(v *view.View, s chat.Span) bool {
	command, is := s.(chat.Usage)
	return is && (!hasControl.MatchString(string(command)) || strings.HasPrefix(string(command), string(v.Usage("/play stop"))))
}

func flatten(nested chat.Text) (spans chat.Text) {
	for _, s := range nested {
		if inner, ok := s.(chat.Text); ok {
			spans = append(spans, flatten(inner)...)
		} else if plain, ok := s.(chat.Plain); ok && len(spans) > 0 && strings.TrimSpace(string(plain)) == "" && isPlain(spans[len(spans)-1]) {
			spans[len(spans)-1] = spans[len(spans)-1].(chat.Plain) + plain // the space that joins two sentences ends the first
		} else {
			spans = append(spans, s)
		}
	}
	return spans
}

func isPlain(s chat.Span) bool {
	_, is := s.(chat.Plain)
	return is
}

func sentences(spans chat.Text) (all []chat.Text) {
	var current chat.Text
	for _, s := range spans {
		if plain, ok := s.(chat.Plain); ok {
			for end := sentenceEnd.FindStringIndex(string(plain)); end != nil; end = sentenceEnd.FindStringIndex(string(plain)) {
				all, current, plain = append(all, append(current, plain[:end[1]])), nil, plain[end[1]:]
			}
			s = plain
		}
		current = append(current, s)
	}
	return append(all, current)
}
