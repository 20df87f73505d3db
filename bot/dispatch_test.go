package bot

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestCommandTableFitsThePlatforms(t *testing.T) {
	t.Parallel()
	var check func(commands []chat.Command)
	check = func(commands []chat.Command) {
		for _, c := range commands {
			if len(c.Summary) > 100 || c.Argument != nil && len(c.Argument.Usage) > 100 || len(c.Form.Title) > 24 || len(c.Form.Label) > 45 {
				t.Errorf("a text of %s is too long", c.Name)
			}
			check(c.Subcommands)
		}
	}
	check(Commands())
}

func TestHelpFitsAScreenAndItsExamplesWork(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	tried := 0
	for _, topic := range append(r.Complete(chat.Completion{Command: "wordbot", Subcommand: "help"}), "", "/hint", "schedule") {
		help := admin.types("/wordbot help "+topic, "(private)", "!no command")
		if lines := strings.Count(textOf(help), "\n"); lines > 12 {
			t.Errorf("help on %q has %d lines", topic, lines)
		}
		for _, example := range regexp.MustCompile(`(?m)^(/(?:ladder|grid|wordbot define|wordbot top).*) \|`).FindAllStringSubmatch(textOf(help), -1) {
			admin.types(example[1], "!Try /", "!No ladder", "!not found")
			tried++
		}
	}
	if tried < 12 {
		t.Errorf("only %d examples were found", tried)
	}
}

func TestMistakesArePrivateAndNameTheCause(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	for line, want := range map[string]string{
		"/ladders hit cog":                    "no command called ladders",
		"/wordbot dance":                      "has no dance",
		"/wordbot":                            "/ladder hit cog",
		"/wordbot-admin":                      "/wordbot-admin schedule",
		"/ladder hit warm":                    "flex",
		"/grid abo/ute/rs":                    "ow 3",
		"/daily sudoku":                       "sudoku",
		"/daily #daily:never/hunt":            "no such puzzle",
		"/guess #daily:2999-01-01/hunt a":     "has closed",
		"/guess #game:none a":                 "is over",
		"/play theme":                         "played as a solo or a challenge",
		"/play chess":                         "no game called chess",
		"/play race cold xqzv":                "xqzv is not a word",
		"/play race cold heater":              "flex",
		"/play race rhythm oxygen":            "no answer",
		"/play hunt zzzz/zzzz/zzzz/zzzq 6":    "no answer",
		"/wordbot top decade":                 "decade",
		"/wordbot share":                      "no result",
		"/grid " + strings.Repeat("a/", 3001): "6,000",
	} {
		ann.types(line, "(private)", want)
	}
}

func TestOffensiveWordsAreNeverRepeated(t *testing.T) {
	t.Parallel()
	admin := friday(t).player("admin")
	admin.types("/daily hunt")
	var word string
	for word = range lexicon.English().OffensiveWords().Words(4) {
		break
	}
	for _, line := range []string{
		"/%", "/ladder % cold", "/grid ab/cd %", "/guess %", "/guess %!", "/guess cord %", "/guess cord %'s", "/daily %", "/play %", "/play race % cold", "/play hunt %",
		"/ladder cold warm via %", "/ladder hit %", "/ladder cold warm %", "/ladder %1 warm", "/grid abc/%/def",
		"/grid a b c / " + strings.Join(strings.Split(word, ""), " ") + " / d e f", "/wordbot remind 9am %", "/wordbot-admin set ping %", "/play rase %",
		"/wordbot %", "/wordbot define %", "/wordbot top %", "/wordbot help %", "/wordbot-admin allow %", "/wordbot-admin schedule 9am %",
	} {
		admin.types(strings.ReplaceAll(line, "%", word), "(private)", "doesn't play with", "!"+word, "!"+strings.ToUpper(word))
	}
}

// longGrid is too long for a button, and has several pages of words.
const longGrid = "/grid perspersperspersperspers/latglatglatglatglatglatg/sinesinesinesinesinesine/tersterstersterstersters diagonal"

func TestLongButtonCommandsAreKeptForADay(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	list := ann.types(longGrid, "(public)")
	next := button(t, list, "Next")
	if utf8.RuneCountInString(next.Action.String()) > chat.MaxAction {
		t.Fatalf("the command is too long: %s", next.Action.String())
	}
	ann.types(button(t, list, "Trace").Action.String()+" pers", "PERS")
	r.restart()
	r.wait(23 * time.Hour)
	ann.in("elsewhere").presses(list, "Next", "run the command again")
	r.player("bob").presses(list, "Next", "(private)", "Previous")
	r.wait(time.Hour)
	ann.presses(list, "Next", "run the command again")
}

func TestRateLimitSparesTypists(t *testing.T) {
	t.Parallel()
	r := friday(t, unscripted)
	ann := r.player("ann")
	for range 200 {
		r.skip(400 * time.Millisecond)
		ann.types("/wordbot help", "/ladder")
	}
	for range commandBurst {
		ann.types("/wordbot help")
	}
	ann.types("/wordbot help", "a lot of commands")
	r.player("bob").types("/wordbot help", "/ladder")
}

type panickingRights struct{ chat.NoRights }

func (panickingRights) IsAdmin(context.Context) (bool, error) { panic("bang") }

func TestPanicGetsAnApologyWithAReference(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	r := friday(t, func(o *Options) { o.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	ann := r.player("ann")
	reply := r.Handle(t.Context(), ann.request("/wordbot-admin allow private-text"), panickingRights{})
	holds(t, reply, "(private)", "Sorry", "!bang")
	words := strings.Fields(textOf(reply))
	if got := log.String(); !strings.Contains(got, "reference="+words[len(words)-1]) || !strings.Contains(got, "bang") || strings.Contains(got, "private-text") {
		t.Errorf("the log says: %s", got)
	}
}

func TestStuckCommandsMeetTheirDeadlineAndAreBounded(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := admission{inHand: fair.NewQuota(1), gate: fair.NewGate(1)}
		release := make(chan struct{})
		stuck := func(context.Context) (command.Answer, error) { <-release; return command.Answer{}, nil }
		began := time.Now()
		if _, err := a.run(t.Context(), "group", stuck); !errors.Is(err, context.DeadlineExceeded) || time.Since(began) != commandDeadline {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
		if _, err := a.run(t.Context(), "group", stuck); !errors.Is(err, fair.ErrBusy) {
			t.Errorf("with no room left, got %v", err)
		}
		close(release)
		synctest.Wait()
		if _, err := a.run(t.Context(), "group", stuck); err != nil {
			t.Errorf("with room again, got %v", err)
		}
	})
}

func TestSolversAnswerWithoutTheDatabase(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	r.must(r.store.Close())
	holds(t, ann.send(ann.request("/ladder hit cog")), "HIT>HOT")
	holds(t, ann.send(ann.request(longGrid)), "words", "!Next")
	holds(t, ann.send(ann.request("/wordbot define cog")), "COG")
	holds(t, ann.send(ann.request("/daily")), "Sorry")
}

func TestMonitor(t *testing.T) {
	t.Parallel()
	r := friday(t)
	expect := func(path string, status int, want string) {
		t.Helper()
		got := httptest.NewRecorder()
		r.Monitor().ServeHTTP(got, httptest.NewRequest(http.MethodGet, path, nil))
		if got.Code != status || !strings.Contains(got.Body.String(), want) {
			t.Errorf("%s gave %d, want %d and %q:\n%s", path, got.Code, status, want, got.Body)
		}
	}
	expect("/healthz", http.StatusOK, "ok")
	expect("/readyz", http.StatusServiceUnavailable, "test: down")
	r.Notice(t.Context(), chat.Connection{Platform: platform, Up: true})
	expect("/readyz", http.StatusOK, "database: up")

	admin := r.player("admin")
	admin.types("/some-users-text")
	r.platform.faults = []fault{{err: errUnclear}}
	admin.types("/wordbot-admin post")
	r.wait(2 * time.Minute)
	for _, line := range []string{
		`wordbot_commands_total{command="unknown",outcome="mistake",platform="test"} 1`,
		`wordbot_command_seconds_count{command="wordbot-admin post",platform="test"} 1`,
		`wordbot_connected{platform="test"} 1`, `wordbot_failed_posts_total{platform="test"} 1`, `wordbot_late_posts_total{platform="test"} 1`,
	} {
		expect("/metrics", http.StatusOK, line)
	}
	r.must(r.store.Close())
	expect("/readyz", http.StatusServiceUnavailable, "database: down")
}

func FuzzHandle(f *testing.F) {
	for _, seed := range []string{
		"/guess #daily:2027-01-08/hunt a b", "/play race from cold to warm 1:30", "/play hunt 5 x 5", "/grid #key:a b",
		"/ladder #spoil:x #page:9 hit cog", "/wordbot help -", "/wordbot-admin schedule 9 pm new york", "/wordbot share #daily:/",
	} {
		f.Add(seed)
	}
	r := friday(f)
	f.Fuzz(func(t *testing.T, line string) {
		admin := r.player("admin")
		if reply := r.Handle(t.Context(), admin.request(line), admin); len(reply.Blocks) == 0 || strings.Contains(textOf(reply), "went wrong on") {
			t.Errorf("%q got:\n%s", line, textOf(reply))
		}
	})
}

func TestLongButtonsKeepTheirSubcommand(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, bob := r.player("admin"), r.player("bob")
	bob.types("/daily ladder")
	admin.types("/play relay cold warm")
	for _, text := range []string{strings.Repeat("please ", 20), "#" + strings.Repeat("a", 90) + " b"} {
		asked := bob.types("/wordbot hint "+text, "Is that for")
		if command := button(t, asked, "My daily").Action.String(); len(command) > chat.MaxAction {
			t.Errorf("the command is too long: %s", command)
		}
		bob.presses(asked, "My daily", "Daily ladder", "💡")
	}
}

func TestMistakeOffersTheCommandPutRight(t *testing.T) {
	t.Parallel()
	admin := friday(t).player("admin")
	for typed, want := range map[string]string{
		"/ladder Cat mouse": "/ladder cat mouse flex", "/ladder cold warm evryday": "/ladder cold warm everyday",
		"/play race 2m cat mouse": "/play race cat mouse 120s flex", "/play rase hard": "/play race hard", "/play hunt flex 5x5": "/play hunt 5x5",
		"/play relay secret easy": "/play relay easy", "/wordbot hnit": "/wordbot hint", "/wordbot stat": "/wordbot stats",
		"/wordbot top mnth": "/wordbot top month", "/wordbot help streek": "/wordbot help streak", "/daily hnut": "/daily hunt",
		"/wordbot schedule 9am UTC": "/wordbot-admin schedule 9am UTC", "/ladders hit cog": "/ladder hit cog",
		"/wordbot-admin schedule 9am UTC sharp": "/wordbot-admin schedule 09:00 UTC",
	} {
		if got := button(t, admin.types(typed, "(private)"), want); got.Action.String() != want {
			t.Errorf("%s offers %s, want %s", typed, got.Action.String(), want)
		}
	}
}

func TestHelpTakesAnyNameThatAPlayerSees(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	for name, want := range map[string]string{
		"hunt": "A hunt: join", "Word hunt": "first to find", "race": "Fewest steps", "ladder relay": "twice running", "streak?": "quarter",
		"par": "shortest", "Tracker": "25%", "give up": "Give up", "free hint": "bonus", "secret": "neither", "/wordbot undo": "undo all",
		"rematch": "Rematch", "unranked": "no points", "set": "ping", "ping": "ping", "rare": "marked",
	} {
		ann.types("/wordbot help "+name, want, "!no help")
	}
	ann.types("/wordbot help sudoku", "no help on sudoku")
}
