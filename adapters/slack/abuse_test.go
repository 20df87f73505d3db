package slack

import (
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestAnAbusiveNameHasAStandIn(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, always(chat.Public(chat.Text{chat.Mention("slack:UBOB")})))
	r.slack.SetUser("UBOB", fakeslack.User{Name: "Kill All Jews"})
	r.eventually("the stand-in", func() bool { return r.ask("/top").Text == "(name hidden)" })
	podium := chat.Chart{Podium: true, Bars: []chat.Bar{{User: "slack:UBOB"}}}
	drawn, _ := r.adapter.prepare(t.Context(), chat.Public(podium), time.Now()).Blocks[0].(chat.Chart)
	if got := drawn.Bars[0].Name; got != "(name hidden)" {
		t.Errorf("the podium names %q", got)
	}
}
