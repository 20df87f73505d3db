package text

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/bot/chat"
)

// tolerant returns the English printer, which lists its gaps instead of ending the test.
func tolerant(gaps *[]string) *Printer {
	p := *English()
	p.onGap = func(problem string) { *gaps = append(*gaps, problem) }
	return &p
}

func TestAGapShowsItsNameAndIsReported(t *testing.T) {
	var gaps []string
	p := tolerant(&gaps)
	got := p.String("no.such") + " " + p.String("alt.board", Plain("rows", "{columns}"))
	if want := "{no.such} A letter board of {columns} and {columns}."; got != want || len(gaps) != 2 {
		t.Errorf("got %q with the gaps %q, want %q with two", got, gaps, want)
	}
}

func TestAGapEndsATestInEveryLanguageThoughPanicsAreRecovered(t *testing.T) {
	const variable = "WORDBOT_TEST_GAP"
	if code := os.Getenv(variable); code != "" {
		defer func() { _ = recover() }()
		In(code).Text("alt.rows")
		return
	}
	for _, code := range Languages() {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+code)
		if out, err := child.CombinedOutput(); err == nil || !strings.Contains(string(out), code+": nothing fills the slot rows of alt.rows") {
			t.Errorf("%s: got %v, %s", code, err, out)
		}
	}
}

func TestPluralForms(t *testing.T) {
	for code, want := range map[string]string{
		"en": "other one other other other", "de": "other one other other other", "nl": "other one other other other",
		"es": "other one other other many", "it": "other one other other many",
		"fr": "one one other other many", "pt": "other one other other many", "xx": "other one other other other",
	} {
		p, written := *In(code), forms{One: "one", Other: "other"}
		if p.entries["unit.word"].many != nil {
			written.Many = "many"
		}
		p.entries = map[string]entry{"form": written.entry()}
		var got []string
		for _, n := range []int{0, 1, 2, 1_000_001, 2_000_000} {
			got = append(got, p.String("form", Count(n)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

// A solver's error and the bot's reply are worded from the same text, so no mark may hide in it.
func TestSolversMessagesHaveOnlySlots(t *testing.T) {
	for id, f := range solverMessages() {
		if strings.ContainsAny(f.One+f.Other, "*`") || !English().Has(id) {
			t.Errorf("%s has a mark, or is not loaded: %q", id, f)
		}
	}
}

func BenchmarkText(b *testing.B) {
	p := English()
	b.ReportAllocs()
	for b.Loop() {
		p.Text("unit.step", Count(3))
		p.String("button.choose")
	}
}

func TestMarksAreReadInPatternsAndNeverInSlots(t *testing.T) {
	const typed = "{other} *a* `/b`"
	got := tolerant(new([]string)).fill("", parse("*{n:step}* {typed}, `/play {game}` and `{game}` * {missing}"), []Slot{Number("n", 1200), Plain("typed", typed), Plain("game", "race")})
	want := chat.Text{
		chat.Strong("1,200 steps"), chat.Plain(" "), chat.Plain(typed), chat.Plain(", "), chat.Usage("/play race"), chat.Plain(" and "), chat.Code("race"),
		chat.Plain(" *"), chat.Plain(" "), chat.Plain("{missing}"),
	}
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFigures(t *testing.T) {
	p, at := English(), time.Date(2027, 3, 7, 9, 5, 0, 0, time.UTC)
	spans := []chat.Span{chat.Plain("a"), chat.Plain("b"), chat.Plain("c")}
	for want, got := range map[string]chat.Span{
		"999": p.number(999), "1,045": p.number(1045), "-100": p.number(-100), "9,223,372,036,854,775,807": p.number(1<<63 - 1),
		"1 step": p.Text("unit.step", Count(1)), "0 steps": p.Text("unit.step", Count(0)),
		"45 seconds": p.Duration(45 * time.Second), "1 minute": p.Duration(59600 * time.Millisecond), "2 minutes 1 second": p.Duration(121 * time.Second),
		"a": p.And(spans[:1]), "a or b": p.Or(spans[:2]), "a, b and c": p.And(spans),
		"Friday 8 January": chat.Plain(p.Date("format.date", time.Date(2027, 1, 8, 0, 0, 0, 0, time.UTC))),
		"7 Mar 09:05 UTC":  chat.Plain(p.DateAndTime(at)), "Sun 7 Mar 09:05 UTC": chat.Plain(p.WeekdayAndTime(at)),
		"So., 7. März, 09:05 UTC": chat.Plain(In("de").WeekdayAndTime(at)),
	} {
		if flat := Flatten(chat.Text{got}); flat != want {
			t.Errorf("got %q, want %q", flat, want)
		}
	}
}

func FuzzFill(f *testing.F) {
	f.Add("*{n:step}* `/play {typed}` {", "{n} *`")
	f.Fuzz(func(t *testing.T, pattern, typed string) {
		slots := []Slot{Number("n", 2), Plain("typed", typed)}
		p := tolerant(new([]string))
		p.fill("", parse(pattern), slots)
		if !strings.ContainsAny(pattern, "{*`") {
			if got := Flatten(p.fill("", parse(pattern+"{typed}"), slots)); got != pattern+typed {
				t.Errorf("got %q", got)
			}
		}
	})
}
