package discord

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

// translator is a script whose groups are all German. It marks each text of a command with its language.
type translator struct {
	*script
	germanAsked atomic.Int32
}

func (*translator) Languages() []string                           { return []string{"en", "de", "es", "pt", "eo"} }
func (*translator) LanguageOf(context.Context, chat.Place) string { return "de" }

func (b *translator) CommandsIn(language string) []chat.Command {
	if language == "de" {
		b.germanAsked.Add(1)
	}
	commands := b.Commands()
	commands[1].Summary = language + " Move"
	commands[1].Form = chat.Form{Title: language + " Guess", Label: language + " Word"}
	commands[3].Subcommands[1].Summary = language + " Plan"
	commands[3].Subcommands[1].Argument.Usage = language + strings.Repeat("é", 120)
	return commands
}

func newGermanRig(t *testing.T) (*rig, *translator) {
	t.Helper()
	r := newRig(t, fakediscord.Options{}, Options{})
	bot := &translator{script: r.bot}
	r.handler = bot
	return r, bot
}

func TestDescriptionsAreRegisteredInDiscordsLocales(t *testing.T) {
	t.Parallel()
	r, _ := newGermanRig(t)
	r.start()
	inEach := func(text string) map[string]string {
		return map[string]string{"de": "de" + text, "es-ES": "es" + text, "es-419": "es" + text, "pt-BR": "pt" + text}
	}
	for path, want := range map[string]map[string]string{
		"guess": inEach(" Move"), "admin schedule": inEach(" Plan"), "admin schedule when": inEach(strings.Repeat("é", 97) + "…"),
		"play": nil, "guess words": nil,
	} {
		if diff := cmp.Diff(want, r.Descriptions(path)); diff != "" {
			t.Errorf("%s: %s", path, diff)
		}
	}
}

func TestRefusedTranslationsLeaveTheCommandsInEnglish(t *testing.T) {
	t.Parallel()
	r, _ := newGermanRig(t)
	r.FailNext(fakediscord.Register, fakediscord.InvalidBody)
	r.start()
	r.echoes(alice)
	if got := r.Descriptions("guess"); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestFormIsInTheGroupsLanguageUnlessThePositionHasOne(t *testing.T) {
	t.Parallel()
	r, bot := newGermanRig(t)
	var position atomic.Pointer[chat.Reply]
	position.Store(&chat.Reply{})
	r.bot.reply = func(chat.Request, chat.Rights) chat.Reply { return *position.Load() }
	r.start()
	button, before := r.guessButton(false), bot.germanAsked.Load()
	for range 2 {
		if form := r.answer(r.Press(alice, button, "Guess")).Form; form == nil || form.Title != "de Guess" {
			t.Errorf("got %+v", form)
		}
	}
	if asked := bot.germanAsked.Load() - before; asked != 1 {
		t.Errorf("the commands were asked for %d times", asked)
	}
	position.Store(&chat.Reply{Language: "es", Dialog: true, Blocks: []chat.Block{board}, Summary: []chat.Block{
		chat.Board{Tiles: [][]string{{"ß", "ñ"}}}, chat.Ladder{Rungs: []chat.Rung{{Head: "ñu", Rare: true}}},
	}})
	form := r.answer(r.Press(alice, button, "Guess")).Form
	if form == nil || form.Title != "es Guess" || !strings.Contains(form.Text, "ß Ñ") || !strings.Contains(form.Text, "Palabra rara") {
		t.Errorf("got %+v", form)
	}
}

func TestPicturesFollowTheReplysLanguage(t *testing.T) {
	t.Parallel()
	r, _ := newGermanRig(t)
	r.bot.reply = always(chat.Reply{Language: "nl", Blocks: []chat.Block{board}})
	r.start()
	got := r.answer(r.Command(alice, "/play"))
	if diff := cmp.Diff([]string{"Een bord met letters van 2 rijen en 2 kolommen. Rijen: W X; Y Z."}, got.Pictures); diff != "" {
		t.Error(diff)
	}
}

func TestBusyIsInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r, _ := newGermanRig(t)
	r.adapter.maxRequests = 0
	r.start()
	if got := r.answer(r.Command(alice, "/play")); !got.Private || !strings.Contains(got.Text, "viel zu tun") {
		t.Errorf("got %+v", got)
	}
}

func TestMissingPermissionIsNamedInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r, _ := newGermanRig(t)
	r.bot.reply = func(_ chat.Request, rights chat.Rights) chat.Reply {
		if refusal, refused := errors.AsType[*chat.ChannelError](rights.CheckPosting(r.ctx)); refused {
			return chat.Private(words(refusal.Detail))
		}
		return chat.Private(words("allowed"))
	}
	r.Deny(alice, fakediscord.SendMessages)
	r.start()
	if got := r.answer(r.Command(alice, "/play")); got.Text != "Nachrichten senden" {
		t.Errorf("got %+v", got)
	}
}
