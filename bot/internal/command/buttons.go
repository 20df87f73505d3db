package command

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// keyBytes is how much of a digest names a kept text.
const keyBytes = 10

// shorten makes each control's action fit, by keeping its text in the database.
// Controls that can neither fit nor be kept are left out.
func (s *Service) shorten(ctx context.Context, r scope.Request, reply chat.Reply) chat.Reply {
	keys := map[string]string{} // by text; "" if it could not be kept
	return editActions(reply, func(a *chat.Action) bool {
		if fits(*a) {
			return true
		}
		// The tags that fit stay, so the buttons of one reply that differ only in those share one kept text.
		head, text := *a, a.Text
		for head.Text = ""; !fits(withKey(head, strings.Repeat("00", keyBytes))) && len(head.Tags) > 0; {
			last := len(head.Tags) - 1
			head.Tags, text = head.Tags[:last], strings.TrimSpace(head.Tags[last].String()+" "+text)
		}
		key, tried := keys[text]
		if !tried {
			key = s.keep(ctx, r, text)
			keys[text] = key
		}
		*a = withKey(head, key)
		return key != ""
	})
}

func fits(a chat.Action) bool { return len(utf16.Encode([]rune(a.String()))) <= chat.MaxAction }

func withKey(a chat.Action, key string) chat.Action {
	a.Tags = slices.Concat(a.Tags, []chat.Tag{action.KeyTag.Of(key)})
	return a
}

// editActions passes each control's action to edit, and leaves out those for which it returns false.
func editActions(reply chat.Reply, edit func(*chat.Action) bool) chat.Reply {
	var blocks []chat.Block
	for _, block := range reply.Blocks {
		switch controls := block.(type) {
		case chat.Buttons:
			if controls = fitting(controls, func(b *chat.Button) bool { return edit(&b.Action) }); len(controls) > 0 {
				blocks = append(blocks, controls)
			}
		case chat.Choice:
			controls.Options = fitting(controls.Options, func(o *chat.Option) bool { return edit(&o.Action) })
			if len(controls.Options) > 0 {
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
	at := strings.Index(text, action.KeyTag.Of("").String())
	if at < 0 {
		return text, nil
	}
	key, rest, _ := action.KeyTag.Cut(text[at:])
	kept, err := r.Scope.Read(ctx).KeptText(key, s.Now())
	if err == nil && kept == "" {
		err = reason.Mistake(reason.Reason{Code: "command.expired"})
	}
	return strings.TrimSpace(text[:at] + kept + " " + rest), err
}
