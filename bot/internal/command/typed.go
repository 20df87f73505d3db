package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// inEnglish translates text from the group's language, or else from the one in which the sender's app describes the commands.
func inEnglish(r scope.Request, typed string) string {
	if command := action.Command(r.Command); command == action.Schedule || command == action.Remind {
		typed = calendar.JoinCities(typed)
	}
	if english := text.In(r.Scope.Language()).InEnglish(r.Command, typed); english != typed {
		return english
	}
	return text.In(r.Language).InEnglish(r.Command, typed)
}

// handlersText returns a request's text as its handler reads it. A button's is English already. Help and the
// solvers translate for themselves, since they first try the text as it is.
func handlersText(call Call, r scope.Request) string {
	if r.Source == chat.Pressed || call.isSolver || action.Command(call.Path) == action.Help {
		return r.Text
	}
	return inEnglish(r, r.Text)
}

// quoteAsTyped keeps a mistake from quoting the English that its text was turned into.
func quoteAsTyped(v *view.View, err error, typed, english string) {
	mistake, ok := errors.AsType[*reason.MistakeError](err)
	switch {
	case !ok || typed == english || strings.Contains(strings.ToLower(typed), strings.ToLower(mistake.Typed)):
	case mistake.Typed == english:
		mistake.Typed = typed
	default:
		mistake.Typed = v.OwnWords(mistake.Typed)
	}
}

// labelInOwn translates the labels that show a command, and those of a mistake that show one of its words.
func labelInOwn(v *view.View, reply chat.Reply, mistake bool) chat.Reply {
	relabel := func(label string, a chat.Action) string {
		switch command := action.Command(a.Command); {
		case strings.HasPrefix(label, "/"):
			return string(v.Usage(label))
		case mistake && (command == action.Set || command == action.Schedule):
			return v.OwnWords(label)
		}
		return label
	}
	reply.Blocks = view.Each(reply.Blocks, func(block chat.Block) chat.Block {
		switch b := block.(type) {
		case chat.Buttons:
			return chat.Buttons(view.Each(b, func(c chat.Button) chat.Button { c.Label = relabel(c.Label, c.Action); return c }))
		case chat.Choice:
			b.Options = view.Each(b.Options, func(c chat.Option) chat.Option { c.Label = relabel(c.Label, c.Action); return c })
			return b
		}
		return block
	})
	return reply
}

// startsSolo reports whether text follows /play with a solo, in any language. It is asked before the group's is known.
func (t *Table) startsSolo(typed string) bool {
	return slices.ContainsFunc(text.Languages(), func(language string) bool {
		mode, _ := t.cutMode(text.In(language).InEnglish(string(action.Play), typed))
		return mode == "solo"
	})
}

// completeIn suggests lines in a language, for text that is typed in it or in English.
func (c entry) completeIn(p *text.Printer, typed string) (lines []string) {
	if p == text.English() {
		return c.complete(typed)
	}
	suggest := func(start string, fits func(line string) bool) {
		for _, line := range c.complete(p.InEnglish(c.path, start)) {
			if line = p.InOwn(c.path, withOwnExample(p, line)); fits(line) && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	// The last word may be unfinished, and so have no English yet.
	for end := len(typed); end > 0 && len(typed) <= longestCompleted; {
		end = max(strings.LastIndex(typed[:end], " "), 0)
		suggest(typed[:end], func(line string) bool { return text.StartsAlike(line, typed) })
	}
	suggest(typed, func(string) bool { return true })
	return lines
}

// longestCompleted is the length of the longest suggestion that Discord takes.
const longestCompleted = 100

// withOwnExample replaces the English puzzle that a line may end with.
func withOwnExample(p *text.Printer, line string) string {
	first, rest, more := strings.Cut(line, " ")
	if own := p.OwnExample(line); own != line || !more {
		return own
	}
	return first + " " + withOwnExample(p, rest)
}
