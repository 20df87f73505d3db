package console

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestBlocksAndTimesFollowTheMessagesLanguage(t *testing.T) {
	now := time.Date(2027, 3, 7, 9, 5, 0, 0, time.UTC)
	var out strings.Builder
	newScreen(&out, func() time.Time { return now }).show(message{language: "de", blocks: []chat.Block{
		chat.Text{chat.Moment{At: now}},
		chat.Text{chat.Moment{At: now.Add(72 * time.Hour), Relative: true}},
		chat.Text{chat.Moment{At: now.Add(-time.Second), Relative: true}},
		chat.Ladder{Rungs: []chat.Rung{{Head: "FUß", Rare: true}}},
	}})
	if want := "So., 7. März, 09:05 UTC\nin 3 Tagen (09:05:00)\nvor 1 Sekunde (09:04:59)\nFUß (selten)\n\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
