package bot

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/timer"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// languageCache holds the language of each of the latest groups, as it was last read.
type languageCache = lru.Cache[chat.ID, string]

func newLanguageCache() *languageCache {
	languages, _ := lru.New[chat.ID, string](16384) // fails only for a size below 1
	return languages
}

// readGroup returns a group's state once it is in step with any league, and remembers its language.
// Each request and each task starts with it, so that a change on another replica shows at once.
func (b *Bot) readGroup(ctx context.Context, group chat.ID) (store.GroupState, error) {
	db := b.store.Read(ctx, group)
	state, err := db.State()
	if err == nil && state.League != "" {
		if err = b.daily.FollowLeague(ctx, group); err == nil {
			state, err = db.State()
		}
	}
	if err == nil {
		b.languages.Add(group, state.Language)
	}
	return state, err
}

// noteUse reads a group that sends a command, and stops any countdown to erasing it. A server
// that has the commands but not the bot is on no roster, and so looks removed.
func (b *Bot) noteUse(ctx context.Context, group chat.ID) error {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	state, err := b.readGroup(ctx, group)
	if err == nil && !state.RemovedAt.IsZero() {
		if err := b.setMembership(ctx, group, true); err != nil {
			b.options.Log.Debug("a group's use could not be recorded", "group", group, "error", err)
		}
	}
	return err
}

// inLanguage has some work's posts worded in the language that its group has now.
func (b *Bot) inLanguage(work timer.Work) timer.Work {
	return func(ctx context.Context, task store.Task) (time.Time, error) {
		if _, err := b.readGroup(ctx, task.Group); err != nil {
			return time.Time{}, err
		}
		return work(ctx, task)
	}
}

// LanguageOf implements [chat.Handler].
func (b *Bot) LanguageOf(ctx context.Context, group chat.ID) string {
	ctx, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
	defer cancel()
	if state, err := b.store.Read(ctx, group).State(); err == nil {
		return state.Language
	}
	return b.store.NewGroupLanguage
}

func (b *Bot) cachedLanguage(group chat.ID) string {
	if code, known := b.languages.Get(group); known {
		return code
	}
	return b.store.NewGroupLanguage
}

func (b *Bot) view(group chat.ID) *view.View { return b.english.In(b.cachedLanguage(group)) }

// baseWords returns the dictionary of a group's language, without the database.
func (b *Bot) baseWords(group chat.ID) *lexicon.Lexicon {
	return b.words.Base(b.cachedLanguage(group)).Lexicon
}
