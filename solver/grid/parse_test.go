package grid_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// readings maps the plain text of a query to other ways to type it.
func readings() map[string][]string {
	return map[string][]string{
		"rsta/eino/lpdm": {
			"RSTA/EINO/LPDM", "/rsta/eino/lpdm/", "rsta;eino|lpdm", "rsta,eino,lpdm", "r s t a, e i n o, l p d m",
			"R\tS\tT\tA\r\nE\tI\tN\tO\r\nL\tP\tD\tM\r\n", "r,s,t,a\ne,i,n,o\nl,p,d,m", "r,s,t,a/e,i,n,o/l,p,d,m",
			"r;s;t;a\ne;i;n;o\nl;p;d;m", "| r | s | t | a |\n| e | i | n | o |\n| l | p | d | m |",
			"`rsta/éino/lpdm`", "```text\nr s t a\ne i n o\nl p d m\n```", "[rsta, eino, lpdm]",
			`[["rsta"],["eino"],["lpdm"]]`, `["r s t a", "e i n o", "l p d m",]`, `["rsta" "eino" "lpdm"]`,
			"[r,s,t,a],[e,i,n,o],[l,p,d,m]", "[[r s t a]\n [e i n o]\n [l p d m]]",
		},
		"rsta/eino/lpdm find tin": {
			"rsta/eino/lpdm TIN", "rsta eino lpdm tin", "rsta eino lpdm\ntin", "rsta/eino/lpdm/ tin",
			"rsta, eino, lpdm, tin", "rsta/eino/lpdm, tin", "rsta/eino/lpdm\nFIND “tin”", "r s t a / e i n o / l p d m tin",
			"rsta eino lpdm; tin", "rsta eino lpdm;tin", "r\ts\tt\ta e\ti\tn\to l\tp\td\tm tin", "r\ts\tt\ta e\ti\tn\to l\tp\td\tm\ntin",
			"r s t a\ne i n o\nl p d m\ntin", "rsta,eino,lpdm\ntin", "```rsta\neino\nlpdm```tin", "rsta/eino/lpdm / find tin",
			"```json\n[\"rsta\",\"eino\",\"lpdm\"]\n```\ntin", "```py [['r','s','t','a'],['e','i','n','o'],['l','p','d','m']]``` find tin",
			`board = [["r","s","t","a"],["e","i","n","o"],["l","p","d","m"]], word = "tin"`,
		},
		"rsta/eino/lpdm find tin a": {"rsta\neino\nlpdm\ntin a", "r s t a/e i n o/l p d m tin a", "r s t a\ne i n o\nl p d m\ntin a"},
		"rsta/eino/lpdm find tin rein": {
			"rsta eino lpdm tin rein", "rsta eino lpdm tin, rein", "rsta, eino, lpdm tin, rein", "rsta/eino/lpdm tin\nrein",
			"rsta\neino\nlpdm\ntin, rein", `["rsta","eino","lpdm"], ["tin","rein"]`, "rsta/eino/lpdm find tin/rein",
		},
		"rsta/eino/lpdm find rein":           {"rsta/eino/lpdm rein", "rsta eino lpdm find rein", "rsta/eino/lpdm\nfind\nrein", "rsta eino lpdm; find rein"},
		"rsta/eino/lpdm find stripe tin tie": {"rsta eino lpdm\nstripe tin tie", "rsta eino lpdm; stripe, tin, tie", "rsta eino lpdm\nstripe\ntin\ntie"},
		"[कि][ता]/बक find किता":              {"कि ता / ब क किता", "कि\tता ब\tक किता"},
		"rst/ein/lpd":                  {"RSTEINLPD"},
		"rst/ein/lpd find tin pie":     {"rsteinlpd tin pie", "rsteinlpd tin, pie", "rsteinlpd\ntin pie", "rsteinlpd find tin pie"},
		"rsta/eino/lpdm/abc[qu] lines": {"rstaeinolpdmabc[qu] lines"},
		"[qu]a/d[th]":                  {"qu a / d [TH]", `[["Qu","a"],["d","th"]]`, `["[qu]a","d[th]"]`},
		"ad/s[qu] find squad":          {"a d / s qu squad"},
		"rstaeinolpdmabc[qu]/":         {"RSTAEINOLPDMABC[QU]/"},
		"rsta/ find tin":               {"RSTA/ FIND tin"},
		"r/s/t/":                       {"r/s/t", `[["r"],["s"],["t"]]`},
		"ad/[qu]s":                     {"a d / qu s", "a d\nQU s"},
		"qu/ad find a":                 {"qu/ad a"},
		"ad/qu find a":                 {"ad/qu a"},
		"[qu]a/ds find quad diagonal":  {"qa/ds quad boggle", "[qu]a/ds quad BOGGLE", "qa/ds boggle find quad", "qa/ds find quad\nboggle"},
		"ab/cd find lines":             {"ab/cd FIND lines"},
		"ab/cd find boggle lines":      {"ab/cd boggle lines"},
		`ab/cd find ab "lines"`:        {"ab/cd find ab 'lines'"},
		"ab/cd find find":              {"ab/cd find"},
		"find/abcd/find find find":     {"FIND/abcd/FIND find find"},
		"abcde/lines":                  {`["abcde","lines"]`},
		"ёж/가나 find ёж":                {"Е\u0308Ж/\u1100\u1161나 ЁЖ"},
		"[oe]u/fs":                     {"Œu/fs"},
	}
}

func TestParse(t *testing.T) {
	for want, texts := range readings() {
		for _, text := range append(texts, want) {
			if q, err := grid.Parse(lexicon.English(), text); err != nil || q.String() != want || q.Doubt != nil {
				t.Errorf("%q: got %q or %q, %v, want %q", text, q, otherReading(q), err, want)
			}
		}
	}
}

func TestParseKeepsTheLettersOfItsLanguage(t *testing.T) {
	q, err := grid.Parse(solvertest.Lexicon(t, "de"), "GRÜ/ÉßN grüßen")
	if want := "grü/eßn find grüßen"; err != nil || q.String() != want {
		t.Errorf("got %q, %v", q, err)
	}
}

func TestParseMistakes(t *testing.T) {
	for _, tc := range []struct{ text, piece, problem string }{
		{" / ", "", "missing"},
		{"[]", "", "missing"},
		{"[[]]", "", "missing"},
		{"rsta/ein/lpdm tin", "ein", "row 2"},
		{"rsta/eino/lpd", "lpd", "row 3"},
		{"rsta/eino/lpdmx tin", "lpdmx", "row 3"},
		{"rsta\nein", "ein", "row 2"},
		{"rsta/eino x/lpdm", "einox", "row 2"},
		{"r s t\ne i n o\nl p d", "eino", "row 2"},
		{"r s t / e i n / l p", "lp", "row 3"},
		{"r s t a / e i n o / l p d tin", "lpd", "row 3"},
		{"r\ts\tt e\ti l\tp\td", "ei", "row 2"},
		{"rs ta/ei n/lp dm", "", "row 2"},
		{"rsta\neino\nlpd\nabcd", "lpd", "row 3"},
		{"rsta\neino\nlpd find tin", "lpd", "row 3"},
		{"CATS OREN WID BULK", "wid", "row 3"},
		{"CATSORENWIDEBUL boggle", "", "seems to be missing"},
		{"C A T S O R E N W I D E B U L K Y", "", "too many"},
		{"rsta eino lpd find tin", "lpd", "not a row"},
		{"rsta e1no lpdm", "e1no", "only letters"},
		{`["rsta","ein"]`, "ein", "row 2"},
		{`[["a","b"] x ["c","d"]]`, "x", "between"},
		{`[["a","b"],["c","d"]`, "", "never closed"},
		{"a[qu/cd", "a[qu", "never closed"},
		{"r5/ei", "r5", "only letters"},
		{"rs/ei <@1>", "<@1", "only letters"},
		{"rs/ei " + os(65), os(64) + "…", "at most 64"},
		{os(41), "", "40"},
		{strings.Repeat("oo/", 41), "", "40"},
		{"a  \x00\na b", "", "only letters"},
		{"../..", "", "letter"},
		{"c a t\nd o\nw e d", "do", "row 2"},
		{"c,,t\nd,o\nw,e,d", "do", "row 2"},
		{"c a t\nd 0 g\nw e d\n\ncat", "d0g", "only letters"},
		{"r5ta\neino\nlpdm", "r5ta", "only letters"},
		{"rst\neino\nlpdm", "eino", "row 2"},
		{"cowsx\nhentq\npigz\n\ncow\nhen", "pigz", "row 3"},
		{"cowsx\nhent\npigzk\ngoatj\nWords: cow", "hent", "row 2"},
		{"cowsx\nhentq\n\n1. cow\n2. h3n", "h3n", "only letters"},
		{"Words: cow, hen", "", "missing"},
		{"cat/dog find c?t", "c?t", "only letters"},
		{"3 3\nca\nts", "3 3", "2 by 2"},
		{"2 2\nc a\nt s\nx y", "2 2", "3 by 2"},
		{"ca/ts +counts", "+counts", "not an option"},
		{"ca/ts +я3", "+я", "not an option"},
		{"ca/ts min -1", "min -1", "from 1 to 64"},
		{"ca/ts min 0", "min 0", "from 1 to 64"},
		{"ca/ts 99999999999999999999 letters", "99999999999999999999 letters", "from 1 to 64"},
		{"ca/ts min 3 4 letters", "4 letters", "only one"},
		{"rs/ei find" + strings.Repeat(" a", 101), "", "limit is 100"},
		{os(6001), "", "6,000"},
	} {
		_, err := grid.Parse(lexicon.English(), tc.text)
		mistake, ok := errors.AsType[*lexicon.InputError](err)
		if !ok || tc.piece != "" && mistake.Piece != tc.piece || !strings.Contains(mistake.Problem, tc.problem) {
			t.Errorf("%.40q: got %v", tc.text, err)
			continue
		}
		parse(t, mistake.Example)
	}
}

func TestParseAtTheLimits(t *testing.T) {
	q := parse(t, strings.Repeat(strings.Repeat("я ", 40)+"\n", 40)+"find "+os(64)+strings.Repeat(" a", 99))
	if q.Board.Rows() != 40 || q.Board.Cols() != 40 || len(q.Words) != 100 {
		t.Errorf("got %q", q)
	}
}

func FuzzParse(f *testing.F) {
	for _, table := range []map[string][]string{readings(), pastedBoards(), pastedBanks()} {
		for _, text := range slices.Concat(slices.Collect(maps.Values(table))...) {
			f.Add(text)
		}
	}
	f.Add("00\t 00\tA 000") // a short row, with as much beside it as it lacks
	f.Fuzz(func(t *testing.T, text string) { checkParse(t, lexicon.English(), text) })
}

// A fuzzer seldom comes upon keywords, or letters that join and vanish.
func TestAwkwardTextRoundTrips(t *testing.T) {
	awkward := strings.Split("a_b_qu_q_abc_ _ _ _/_/_,_\n_[_]_\"_find_ find _lines_ boggle_\t_Σ_ς_é_ß_İ_\u0301_\u0323_\u1100_\u1161_\u11a8_가_ि_\u200b_\u3164", "_")
	awkward = append(awkward, "_", "*", "?", ".", "-", "|", "\n", "\n\n", "Qu", "Th", "1. ", "2 2", "Words:", " min 2", " +count", "{", "}", "+-+", "🇦",
		"\t", "0", "1 ", " 2 ", "(", ")", ":", ";", "=", "   ", "#", "***", "> ", "cat", "A")
	languages := []*lexicon.Lexicon{lexicon.English(), solvertest.Lexicon(t, "de"), solvertest.Lexicon(t, "tr")}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(awkward)).Draw(t, "text"), "")
		checkParse(t, rapid.SampledFrom(languages).Draw(t, "lexicon"), text)
	})
}

// Plain text has a shortcut through the reader, which a code fence avoids.
func TestPlainTextReadsAsAnyOther(t *testing.T) {
	languages := []*lexicon.Lexicon{lexicon.English(), solvertest.Lexicon(t, "tr")}
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.SampledFrom([]string{"2", "3", "4", "5", "6", "9"}).Draw(t, "width")
		row := rapid.OneOf(rapid.StringMatching("[aIQulnes]{"+width+"}"), rapid.SampledFrom([]string{"find", "lines", "boggle"}))
		text := strings.Join(rapid.SliceOfN(row, 1, 4).Draw(t, "rows"), rapid.SampledFrom([]string{"/", " ", ""}).Draw(t, "separator"))
		text += rapid.SampledFrom([]string{"", " lines", " BOGGLE", " diagonal"}).Draw(t, "option")
		lex := rapid.SampledFrom(languages).Draw(t, "lexicon")
		got, gotErr := grid.Parse(lex, text)
		want, wantErr := grid.Parse(lex, "```"+text+"```")
		if got.Doubt == nil && (strings.Contains(text, "/") || strings.Contains(text, " find ")) {
			want.Doubt = nil // what is written as Wordbot writes it is in no doubt
		}
		if diff := cmp.Diff(want, got); diff != "" || (gotErr == nil) != (wantErr == nil) {
			t.Fatalf("%q: %v, %v\n%s", text, gotErr, wantErr, diff)
		}
	})
}

// checkParse wants any text to give a proper error, or a query that reads back
// from its String and can be answered.
func checkParse(t rapid.TB, lex *lexicon.Lexicon, text string) {
	q, err := grid.Parse(lex, text)
	if err != nil {
		solvertest.CheckMistake(t, err, grid.Messages())
	}
	if len(text) > 1000 {
		return // Written out, it might pass the limit on length.
	}
	if question, ok := errors.AsType[*grid.QuestionError](err); ok {
		for _, reading := range question.Readings {
			if again, err := grid.Parse(lex, reading.String()); err != nil || again.Doubt != nil || again.String() != reading.String() {
				t.Fatalf("%q does not settle the question: %v", reading, err)
			}
		}
	}
	if err != nil {
		return
	}
	if q.Doubt != nil {
		solvertest.CheckDoubt(t, q.Doubt, grid.Messages())
		if other, err := grid.Parse(lex, q.Doubt.Text); err != nil || other.Doubt != nil || other.String() == q.String() && q.Doubt.Code != "one_strip" {
			t.Fatalf("%q is no other reading: %v", q.Doubt.Text, err)
		}
	}
	again, err := grid.Parse(lex, q.String())
	q.Doubt, q.PassedOver, again.Doubt = nil, false, nil
	if diff := cmp.Diff(q, again); err != nil || diff != "" {
		t.Fatalf("%q: %v\n%s", q, err, diff)
	}
	traces, err := grid.FindAll(context.Background(), q.Board, q.Moves, q.Words)
	if err != nil {
		t.Fatal(err)
	}
	for _, trace := range traces {
		if trace.Found && !spells(q.Board.Tiles(), q.Moves, trace.Path, trace.Word) {
			t.Fatalf("%+v is no trace", trace)
		}
	}
}

func otherReading(q grid.Query) string {
	if q.Doubt == nil {
		return ""
	}
	return q.Doubt.Text
}
