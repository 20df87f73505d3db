package render

import (
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func words(s string) chat.Text { return chat.Text{chat.Plain(s)} }

func TestMarkdown(t *testing.T) {
	at := time.Unix(1800000000, 0)
	for _, c := range []struct {
		block chat.Block
		want  string
	}{
		{words("A well-known word (4 steps): hot."), "A well-known word (4 steps): hot."},
		{words("*a* _b_ ~c~ ||d|| `e` [f](g) \\"), "\\*a\\* \\_b\\_ \\~c\\~ \\|\\|d\\|\\| \\`e\\` \\[f\\](g) \\\\"},
		{words("# a\n > b\n-# c\n1. d"), "\\# a\n \\> b\n\\-# c\n1\\. d"},
		{words("@everyone <@1> https://example.com"), "@" + gap + "everyone \\<@" + gap + "1> https\\://example.com"},
		{words("discord.gg/abc Discord.com/invite/abc"), "discord" + gap + ".gg/abc Discord" + gap + ".com/invite/abc"},
		{words("discord.\u200egg/abc http:\u202a//a"), "discord" + gap + ".gg/abc http\\://a"},
		{chat.Text{chat.Plain(":100: at 09:00, :smile"), chat.Plain(": 3")}, "\\:100: at 09:00, \\:smile: 3"},
		{words("\u202eann\u2066\u2028# a"), "ann # a"},
		{words("\u00a0- a\n\ufeff> b"), "\u00a0\\- a\n\\> b"},
		{words("👩\u200d🚀 می\u200cروم"), "\u2068👩\u200d🚀 می\u200cروم\u2069"},
		{chat.Text{chat.Strong("# a"), chat.Code("\u202eb")}, "**\\# a**`b`"},
		{chat.Text{chat.Strong("a*"), chat.Strong("b"), chat.Strong("")}, "**a\\***" + gap + "**b**"},
		{chat.Text{chat.Code("a*\nb"), chat.Plain(" "), chat.Code("``x")}, "`a* b` `` `" + gap + "`" + gap + "x ``"},
		{chat.Text{chat.Link{Text: "a", URL: "https://example.com/a_(b)"}}, "[a](<https://example.com/a_%28b%29>)"},
		{chat.Text{chat.Link{Text: "a", URL: "file:///a"}}, "a"},
		{chat.Text{chat.Mention("discord:12"), chat.Moment{At: at}, chat.Moment{At: at, Relative: true}}, "<@12><t:1800000000:f><t:1800000000:R>"},
		{chat.Text{chat.Role("discord:56"), chat.Role("discord:@here")}, "<@&56>@" + gap + "here"},
		{chat.Text{chat.Channel("discord:34"), chat.Channel("discord:<@1>")}, "<#34>\\<@" + gap + "1>"},
		{chat.Heading("Daily\nladder"), "### Daily ladder"},
		{chat.Note{chat.Plain("a\nb")}, "-# a\n-# b"},
		{chat.Note{}, ""},
		{chat.Table{Rows: [][]chat.Text{{words("1."), {}, words("a")}, {words("1."), words("b")}}}, "1\\.\u2002a\n1\\.\u2002b"},
		{chat.Ladder{Goal: "cog", Rungs: []chat.Rung{
			{Head: "hit"}, {Head: "h", Changed: "o", Tail: "t", Mark: "closer"}, {Changed: "s", Tail: "ot", Rare: true, URL: "https://example.com/sot"},
		}}, "hit → h**o**t (closer) → [**s**ot](<https://example.com/sot>)† → … → cog"},
	} {
		if got := markdown(text.English(), c.block, false, maxContent); got != c.want {
			t.Errorf("%#v:\n got %q\nwant %q", c.block, got, c.want)
		}
	}
}

func TestCutClosesMarkup(t *testing.T) {
	long := strings.Repeat("x", 50)
	for want, span := range map[string]chat.Span{
		"ab xxxxxxxx…": chat.Plain(long),
		"ab **xxxx**…": chat.Strong(long),
		"ab `xxxxxx`…": chat.Code(long),
		"ab …":         chat.Mention("discord:123456789"),
	} {
		if got := markdown(text.English(), chat.Text{chat.Plain("ab "), span, chat.Plain(" never shown")}, false, 12); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"@everyone", "\\*a*", "``` `", "# a\n1. b", "<t:1>", "😀\xff", "a://b", "discord.gg/a", ":a:", "\u202e", "\u00a0- a"} {
		f.Add(seed, uint8(20))
	}
	escaped := regexp.MustCompile(`\\.`)
	live := regexp.MustCompile("(?m)[*_~|`\\[\\]<\\\\]|@[^" + gap + "]|://|\\w\\.[a-z]{2,}/|:[a-z]+:|[\u202a-\u202e\u2028]|^\\pZ*([#>+-]|[0-9]+\\.)")
	f.Fuzz(func(t *testing.T, typed string, spare uint8) {
		room := 1 + int(spare)
		plain := markdown(text.English(), words(typed), false, room)
		if found := live.FindString(escaped.ReplaceAllString(plain, "?")); found != "" {
			t.Errorf("%q has live markup %q", plain, found)
		}
		code := markdown(text.English(), chat.Text{chat.Code(typed)}, false, room)
		if n := strings.Count(code, "``"); n != 0 && n != 2 {
			t.Errorf("%q closes early", code)
		}
		for _, got := range []string{plain, code} {
			if units.Count(got) > room || !utf8.ValidString(got) {
				t.Errorf("%q is not valid text of at most %d units", got, room)
			}
		}
	})
}
