package slack

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestBlockKit(t *testing.T) {
	noon := time.Date(2027, 1, 2, 12, 0, 5, 0, time.UTC)
	for name, c := range map[string]struct {
		block chat.Block
		want  string
	}{
		"one bold letter": {
			chat.Ladder{Rungs: []chat.Rung{{Head: "HIT"}, {Head: "H", Changed: "O", Tail: "T", Mark: "closer"}}, Goal: "COG"},
			`{"type":"text","text":"HIT → H"},{"type":"text","text":"O","style":{"bold":true}},{"type":"text","text":"T (closer) → … → COG"}`,
		},
		"a rare word": {
			chat.Ladder{Rungs: []chat.Rung{{Head: "TEAD", Rare: true, URL: "https://w.example/tead"}}},
			`{"type":"link","url":"https://w.example/tead","text":"TEAD","style":{"italic":true}},{"type":"text","text":"†"}`,
		},
		"a deadline": {
			chat.Text{chat.Moment{At: noon, Relative: true}},
			`{"type":"text","text":"at "},{"type":"date","timestamp":1798891205,"format":"{time_secs}","fallback":"12:00:05 UTC"}`,
		},
		"a channel": {
			chat.Text{chat.Plain("in "), chat.Channel("slack:C12"), chat.Plain(" or "), chat.Channel("slack:D34")},
			`{"type":"text","text":"in "},{"type":"channel","channel_id":"C12"},{"type":"text","text":" or a direct message"}`,
		},
		"a table": {
			chat.Table{Rows: [][]chat.Text{{sentence("a"), nil, sentence("b")}, {sentence("c")}}}, `"text":"a  ·  b\nc"`,
		},
		"small print": {
			chat.Note{chat.Plain("<@U1> @here "), chat.Usage("/daily"), chat.Moment{At: noon}},
			`{"type":"mrkdwn","text":"&lt;@U1&gt; @here ` + "`/wb-daily`" + `<!date^1798891205^{date_short_pretty} at {time}|2 Jan 12:00 UTC>","verbatim":true}`,
		},
		"markup in small print": {chat.Note{chat.Plain("*a*")}, `{"type":"text","text":"*a*","style":{"italic":true}}`},
		"emoji in small print":  {chat.Note{chat.Code(":cat:")}, `{"type":"text","text":":cat:","style":{"code":true}}`},
		"a link to nowhere":     {chat.Text{chat.Link{Text: "here", URL: "nowhere"}}, `{"type":"text","text":"here"}`},
		"a chart":               {chat.Chart{Bars: []chat.Bar{{Label: "par", Value: 1}}}, `"type":"rich_text_preformatted"`},
		"a map's caption":       {chat.RouteMap{Caption: "Two routes"}, `"text":"Two routes"`},
	} {
		d := draft{Reply: chat.Public(sentence("First line\nsecond"), c.block), prefix: newPrefix("wb")}
		var got strings.Builder
		encoder := json.NewEncoder(&got)
		encoder.SetEscapeHTML(false)
		m := d.message(nil)
		if err := encoder.Encode(m.blocks); err != nil {
			t.Fatal(err)
		}
		readable := strings.NewReplacer(`\u0026`, "&", `\u003c`, "<", `\u003e`, ">").Replace(got.String())
		if !strings.Contains(readable, c.want) || m.notification != "First line" {
			t.Errorf("%s: got %q and %s\nwant %s", name, m.notification, readable, c.want)
		}
	}
}

func TestOversizedReplyIsCutAndKeepsItsControls(t *testing.T) {
	t.Parallel()
	for name, content := range map[string][]chat.Block{
		"long text":   {sentence(strings.Repeat("😀 ", 20_000)), sentence("lost")},
		"many blocks": slices.Repeat([]chat.Block{sentence("a")}, 200),
		"long notes":  slices.Repeat([]chat.Block{sentence("a"), chat.Note{chat.Plain(strings.Repeat("&", 2500))}}, 9),
	} {
		r := connect(t, setup{}, always(chat.Private(append(content, moves)...)))
		if got := r.ask("/ladder"); !strings.HasSuffix(got.Text, "cut to fit Slack.") || len(got.Controls) != len(moves) {
			t.Errorf("%s: got %d controls and %.100q", name, len(got.Controls), got.Text)
		}
	}
}

// FuzzAnyTextIsAcceptable has the fake judge a user's text in every place that
// it can reach, in a message and in a modal.
func FuzzAnyTextIsAcceptable(f *testing.F) {
	for _, seed := range []string{"", " ", "<!channel> <@U1> @here", "&lt;!here&gt;", "*a* `b`", "\xff\x00", "https://a.example/|<!here>"} {
		f.Add(seed, uint16(1))
	}
	f.Add("&😀", uint16(2000))
	f.Fuzz(func(t *testing.T, piece string, times uint16) {
		s := strings.Repeat(piece, min(int(times), 20_000/(len(piece)+1)))
		spans := chat.Text{chat.Plain(s), chat.Code(s), chat.Strong(s), chat.Usage(s), chat.Link{Text: s, URL: s}}
		blocks := []chat.Block{
			chat.Heading(s), chat.Note{chat.Plain(s)}, chat.Note(spans), spans, chat.Table{Rows: [][]chat.Text{{spans}}},
			chat.Ladder{Rungs: []chat.Rung{{Head: s, Changed: s, URL: s, Mark: s}}}, chat.RouteMap{Caption: s},
			chat.Buttons{{Label: "Open", Action: chat.Action{Command: "open"}}, {Label: s, Action: chat.Action{Command: "guess"}, Form: true}, {Label: s, Action: chat.Action{Command: s}}},
			chat.Choice{Prompt: s, Options: []chat.Option{{Label: s, Action: chat.Action{Command: s}}, {Label: s, Action: chat.Action{Command: "a"}}}},
		}
		r := connect(t, setup{}, always(chat.Reply{Dialog: true, Blocks: blocks}))
		if got := r.press(r.ask("/ladder"), "Open"); got.Modal == "" || got.To != ann.User {
			t.Errorf("got %+v", got)
		}
	})
}

func FuzzEscapingRoundTrips(f *testing.F) {
	f.Add("a &amp; <http://b.example|c> 😀", uint8(9))
	f.Fuzz(func(t *testing.T, typed string, limit uint8) {
		if got := decodeText(escaper.Replace(typed)); got != typed {
			t.Errorf("%q came back as %q", typed, got)
		}
		fitted := escapeWithin(typed, int(limit)+1)
		if units.Count(fitted) > int(limit)+1 || !strings.HasPrefix(typed, strings.TrimSuffix(decodeText(fitted), "…")) || utf8.ValidString(typed) && !utf8.ValidString(fitted) {
			t.Errorf("%q was fitted to %d as %q", typed, int(limit)+1, fitted)
		}
	})
}

func TestDecodeTextUndoesLinks(t *testing.T) {
	if got := decodeText("<http://cat.dog|cat.dog> <https://a.example> <@U1>"); got != "cat.dog https://a.example <@U1>" {
		t.Errorf("got %q", got)
	}
}
