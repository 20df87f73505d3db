package command

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// keyBytes is how much of a digest names a kept text.
const keyBytes = 10

// shorten makes each control's command fit, by keeping its text in the database.
// Controls that can neither fit nor be kept are left out.
func (s *Service) shorten(ctx context.Context, r scope.Request, reply chat.Reply) chat.Reply {
	keys := map[string]string{} // by text; "" if it could not be kept
	return editControls(reply, func(command *string) bool {
		if buttonLength(*command) <= chat.MaxButtonCommand {
			return true
		}
		head, text := s.splitHead(*command)
		key, tried := keys[text]
		if !tried {
			key = s.keep(ctx, r, text)
			keys[text] = key
		}
		*command = head + tag.Write(tag.Key, key)
		return key != ""
	})
}

// editControls passes each control's command to edit, and leaves out those for which it returns false.
func editControls(reply chat.Reply, edit func(command *string) bool) chat.Reply {
	var blocks []chat.Block
	for _, block := range reply.Blocks {
		switch controls := block.(type) {
		case chat.Buttons:
			if controls = fitting(controls, func(b *chat.Button) bool { return edit(&b.Command) }); len(controls) > 0 {
				blocks = append(blocks, controls)
			}
		case chat.Choice:
			if controls.Options = fitting(controls.Options, func(o *chat.Option) bool { return edit(&o.Command) }); len(controls.Options) > 0 {
				blocks = append(blocks, controls)
			}
		default:
			blocks = append(blocks, block)
		}
	}
	reply.Blocks = blocks
	return reply
}

func fitting[T any](controls []T, fit func(*T) bool) []T {
	var kept []T
	for _, control := range controls {
		if fit(&control) {
			kept = append(kept, control)
		}
	}
	return kept
}

func buttonLength(command string) int { return len(utf16.Encode([]rune(command))) }

// splitHead splits a command after its names and as many of its tags as fit. The
// buttons of one reply, which differ only in their tags, then share one kept text.
func (s *Service) splitHead(command string) (head, text string) {
	const maxHead = chat.MaxButtonCommand - len("#key:") - 2*keyBytes
	names := 1
	if name, _ := chat.SplitCommand(command); find(s.Table.entries, name).subcommands != nil {
		names = 2
	}
	for i, piece := range strings.SplitAfter(command, " ") {
		if i >= names && (!strings.HasPrefix(piece, "#") || buttonLength(head+piece) > maxHead) {
			break
		}
		head += piece
	}
	return head, command[len(head):]
}

func (s *Service) keep(ctx context.Context, r scope.Request, text string) (key string) {
	key = fmt.Sprintf("%.*x", keyBytes, sha256.Sum256([]byte(string(r.User)+" "+text)))
	err := r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.KeepText(key, text, r.User, s.Now()) })
	if err != nil {
		s.Log.Warn("a reply goes without its buttons", "group", r.Group, "error", err)
		return ""
	}
	return key
}

// recall puts the kept text back in place of its key.
func (s *Service) recall(ctx context.Context, r scope.Request) (string, error) {
	text := r.Text
	at := strings.Index(text, tag.Write(tag.Key, ""))
	if at < 0 {
		return text, nil
	}
	key, rest, _ := tag.Cut(text[at:], tag.Key)
	kept, err := r.Scope.Read(ctx).KeptText(key, s.Now())
	if err == nil && kept == "" {
		err = reason.Mistake(reason.Reason{Code: "command.expired"})
	}
	return strings.TrimSpace(text[:at] + kept + " " + rest), err
}
