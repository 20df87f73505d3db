package discord

import (
	"slices"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestAFileIsAPrivateAttachment(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){"typed": func(t *testing.T) {
		r := newRig(t, fakediscord.Options{}, Options{})
		r.bot.reply = always(chat.Reply{Blocks: []chat.Block{words("Results")}, File: &chat.File{Name: "a.csv", MediaType: "text/csv", Data: []byte("a,b")}})
		r.start()
		if answer := r.answer(r.Command(alice, "/ladder export")); !answer.Private || !slices.Equal(answer.Filenames, []string{"a.csv"}) {
			t.Errorf("the answer is %+v", answer)
		}
	}})
}
