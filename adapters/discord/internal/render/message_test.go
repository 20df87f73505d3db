package render

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

var board = chat.Board{Tiles: [][]string{{"A", "B"}}}

func TestMain(m *testing.M) {
	// Flags on the command line are parsed later, and still choose other values.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

// outline lists a message's content, then each embed's text and picture.
func outline(m Message) []string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		if lines = append(lines, e.Description); e.Image != nil {
			i := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return e.Image.URL == "attachment://"+a.Filename })
			lines = append(lines, fmt.Sprint("picture ", i+1))
		}
	}
	return lines
}

func TestLayout(t *testing.T) {
	long := strings.Repeat("x", 3000)
	for name, c := range map[string]struct {
		blocks   []chat.Block
		want     []string
		pictures int
	}{
		"one picture goes below the text": {[]chat.Block{words("a"), board, chat.Note(words("b"))}, []string{"a\n-# b"}, 1},
		"paragraphs are set apart":        {[]chat.Block{chat.Heading("a"), words("b"), words("c")}, []string{"### a\nb\n\nc"}, 0},
		"a title stays with its text":     {[]chat.Block{chat.Text{chat.Strong("a")}, words("b")}, []string{"**a**\nb"}, 0},
		"several pictures keep their places": {
			[]chat.Block{words("a"), board, words("b"), board, words("c")},
			[]string{"a", "", "picture 1", "b", "picture 2", "c"}, 2,
		},
		"long text is whole in an embed": {[]chat.Block{words("a"), words(long)}, []string{"a", long}, 0},
		"nothing is still a message":     {nil, []string{ellipsis}, 0},
	} {
		m := Reply(text.English(), c.blocks, Pictured, "")
		if diff := cmp.Diff(c.want, outline(m)); diff != "" || len(m.Attachments) != c.pictures {
			t.Errorf("%s: %d pictures\n%s", name, len(m.Attachments), diff)
		}
	}
}

func TestLongestBlockGivesWay(t *testing.T) {
	m := Reply(text.English(), []chat.Block{words("first"), words(strings.Repeat("x", 3000)), words("last")}, Bare, "mark")
	if !strings.HasPrefix(m.Content, "first\n\nxxx") || !strings.HasSuffix(m.Content, "x…\n\nlastmark") || units.Count(m.Content) < maxContent-10 {
		t.Errorf("got %q", m.Content)
	}
}

func TestAnyReplyFits(t *testing.T) {
	typed := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(rapid.SampledFrom([]string{"x", "😀", "*", "a\n", "`"}).Draw(t, "unit"), rapid.SampledFrom([]int{0, 1, 90, 990, 2040, 4095, 5000}).Draw(t, "times"))
	})
	block := rapid.Custom(func(t *rapid.T) chat.Block {
		s := typed.Draw(t, "text")
		return rapid.SampledFrom([]chat.Block{
			words(s), chat.Heading(s), chat.Note{chat.Strong(s), chat.Code(s)}, board,
			slices.Repeat(chat.Buttons{{Label: s, Action: chat.Action{Command: s}}}, 7),
			chat.Choice{Prompt: s, Options: slices.Repeat([]chat.Option{{Label: s, Action: chat.Action{Command: "a"}}}, 30)},
		}).Draw(t, "block")
	})
	rapid.Check(t, func(t *rapid.T) {
		blocks := slices.Repeat(rapid.SliceOfN(block, 0, 8).Draw(t, "blocks"), rapid.SampledFrom([]int{1, 1, 1, 12}).Draw(t, "copies"))
		m := Reply(text.English(), blocks, Style(rapid.IntRange(0, int(Bare)).Draw(t, "style")), "mark")
		embedded := 0
		for _, e := range m.Embeds {
			if embedded += units.Count(e.Description); units.Count(e.Description) > maxDescription {
				t.Errorf("an embed of %d", units.Count(e.Description))
			}
		}
		if units.Count(m.Content) > maxContent || !strings.HasSuffix(m.Content, "mark") || embedded > maxEmbedText || len(m.Embeds) > 10 || len(m.Components) > maxRows {
			t.Errorf("content %d, %d in %d embeds, %d rows", units.Count(m.Content), embedded, len(m.Embeds), len(m.Components))
		}
		seen := map[string]bool{}
		for _, row := range m.Components {
			for _, component := range row.Components {
				if b, ok := component.(discordgo.Button); ok {
					if seen[b.CustomID] || units.Count(b.CustomID) > maxCustomID || b.Label == "" || units.Count(b.Label) > maxButtonLabel {
						t.Errorf("button %+v", b)
					}
					seen[b.CustomID] = true
				}
			}
		}
	})
}

func FuzzControlID(f *testing.F) {
	f.Add("guess hot", uint8(24), true, false)
	f.Add("guess hot", uint8(24), true, true)
	f.Add(strings.Repeat("😀", 50), uint8(0), false, true)
	f.Fuzz(func(t *testing.T, line string, place uint8, form, multiline bool) {
		id, fits := controlID("/"+line, int(place%markersOfKind), markerOf(chat.Button{Form: form, Multiline: multiline}))
		got, known := ParseControl(id)
		if fits != (line != "" && units.Count("/"+line) <= chat.MaxAction) || known != fits || fits && got != (Control{line, form, form && multiline}) {
			t.Errorf("%q became %q (%v), which reads as %+v (%v)", line, id, fits, got, known)
		}
	})
}
