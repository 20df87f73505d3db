package phrase

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
)

// Language is a code such as "de". The zero value, and one with no catalogue, is worded in English.
type Language string

// English is the language that every other falls back on.
const English Language = "en"

// Of returns the language of a reply.
func Of(r chat.Reply) Language { return Language(r.Language) }

// OfGroup returns the language to use where there is no reply to follow.
func OfGroup(ctx context.Context, h chat.Handler, group chat.ID) Language {
	return Language(h.LanguageOf(ctx, group))
}

// IsEnglish reports whether messages come out in English.
func (l Language) IsEnglish() bool { return l == English || localizers[l] == nil }

// Private returns a message as a reply that only the sender sees.
func (l Language) Private(id string, slots ...Slot) chat.Reply {
	return chat.Reply{Language: string(l), Blocks: []chat.Block{l.Text(id, slots...)}}
}

// Busy is [chat.Busy] in the language.
func (l Language) Busy() chat.Reply { return l.Private("reply.busy") }
