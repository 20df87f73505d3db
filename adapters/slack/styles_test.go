package slack

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestStylesAreTakenOut(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{Options: Options{CommandPrefix: "wb"}}, hello)
	for line, want := range map[string]string{
		"wordbot *help*":                                             "help",
		"wordbot _help_ ~grid~":                                      "help grid",
		"wordbot *_help_* _*grid*_":                                  "help grid",
		"wordbot _top_ _a_ _b c_ _d_":                                "top a b c d",
		"wordbot-admin `schedule 07:45 Asia/Tokyo`":                  "schedule 07:45 Asia/Tokyo",
		"wordbot-admin schedule `9:00` ```America/New_York```":       "schedule 9:00 America/New_York",
		"wordbot-admin _schedule 9:00 America/Port_of_Spain_":        "schedule 9:00 America/Port_of_Spain",
		"wordbot-admin schedule 9:00 America/North_Dakota/New_Salem": "schedule 9:00 America/North_Dakota/New_Salem",
		"guess h*o*t *d*ot":                                          "hot dot",
		"ladder _hit_, _cog_":                                        "hit, cog",
		"ladder 2 * 3 * `4 ~ _":                                      "2 * 3 * `4 ~ _",
		"play hunt _easy_ _2m_":                                      "hunt easy 2m",
		"play _race_ *cold* warm":                                    "race cold warm",

		"grid ```\nA B\nC D\n``` ab":        "\nA B\nC D\n ab",
		"grid *_AB/CDE/FG_*":                "_AB/CDE/FG_",
		"grid _CA_/DOTS/_GO_ _dog_ *lines*": "_CA_/DOTS/_GO_ dog lines",
		"grid _CA_ DOTS _GO_":               "_CA_ DOTS _GO_",
		"grid _CA_ / DOTS / _GO_":           "_CA_ / DOTS / _GO_",
		"grid _CA_\nDOTS\n_GO_ find _dog_":  "_CA_\nDOTS\n_GO_ find dog",
		"grid AB*/CDE/F*G *dog*":            "AB*/CDE/F*G dog",
		"grid *CA*/DOTS/*GO*":               "*CA*/DOTS/*GO*",
		"grid *CA*\nDOTS\n*GO*":             "*CA*\nDOTS\n*GO*",
		"grid *C A*\n*T S*":                 "C A\nT S",
		"grid *CAT/ODE cat*":                "CAT/ODE cat",
		"play hunt _AB/CDE/FG_":             "hunt _AB/CDE/FG_",
		"play _Hunt_ _AB_ CDEF GHIJ _KL_":   "Hunt _AB_ CDEF GHIJ _KL_",
		"play _hunt _AB/CDE/FG_ 2m_":        "hunt _AB/CDE/FG_ 2m",
	} {
		if r.ask("/wb-" + line); r.lastRequest().Text != want {
			t.Errorf("%q arrived as %q, want %q", line, r.lastRequest().Text, want)
		}
	}
}

func FuzzOnlyMarksAreTakenOut(f *testing.F) {
	for _, seed := range []string{"/wordbot *_a_* `b`", "/grid _A/B_ find _c_", "/play _hunt _A/B__", "/guess ```\n~a~```"} {
		f.Add(seed)
	}
	unmarked := strings.NewReplacer("*", "", "_", "", "~", "", "`", "")
	f.Fuzz(func(t *testing.T, line string) {
		command, text := chat.SplitCommand(line)
		got := withoutStyles(command, text)
		if unmarked.Replace(got) != unmarked.Replace(text) {
			t.Errorf("%q became %q", text, got)
		}
		if command == "grid" && !strings.ContainsAny(text, " \t\n\f\r") && strings.Count(got, "_") != strings.Count(text, "_") {
			t.Errorf("the board %q lost a hole: %q", text, got)
		}
	})
}

func TestASolosBoardKeepsItsHoles(t *testing.T) {
	for _, mode := range []string{"solo", "challenge"} {
		if typed := mode + " hunt _ear/tlin/some/cda_"; withoutStyles("play", typed) != typed {
			t.Errorf("%q reads as %q", typed, withoutStyles("play", typed))
		}
	}
}
