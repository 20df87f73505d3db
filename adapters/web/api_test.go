package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/ratelimit"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestPageIsSentNoUnearnedAnswer(t *testing.T) {
	t.Parallel()
	ann := start(t, setup{}).onDiscord(1, "Ann")
	day := ann.answers(ann.group)
	hunt, ladder := ann.visit(ann.link("/daily hunt")), ann.visit(ann.link("/daily ladder"))
	sent := hunt.look().body + hunt.guess(day.Hunt.Words[0]).body + hunt.press("/wordbot hint "+hunt.look().Play.Round).body +
		ladder.look().body + ladder.guess(day.Ladder.Path[1]).body + hunt.ask("watch", question{}).body
	ann.wantIn(sent, `"`+strings.ToUpper(day.Hunt.Words[0])+`"`)
	for _, word := range slices.Concat(day.Hunt.Words[1:], day.Ladder.Path[2:len(day.Ladder.Path)-1]) {
		// Words are shown in capitals, and end a command in small letters.
		if strings.Contains(sent, `"`+strings.ToUpper(word)+`"`) || strings.Contains(sent, "/hunt "+word) || strings.Contains(sent, "/ladder "+word) {
			t.Errorf("the page was sent %s", word)
		}
	}

	ann.stopClock()
	counting := hunt.press("/play hunt " + shapedBoard)
	if counting.Play == nil || counting.Play.StartsIn == 0 || strings.Contains(counting.body, "tiles") {
		t.Errorf("during the countdown the page was sent %s", counting.body)
	}
}

func TestSecretHuntShowsNobodyElsesWords(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	ann := r.visit(r.onDiscord(1, "Ann").beginGame("/play hunt secret " + shapedBoard))
	before := ann.look().Play
	if got := r.visit(r.onDiscord(2, "Bo").link("/play " + before.Round)).guess("line"); got.verdict() != chat.VerdictAccepted {
		t.Fatal(got.body)
	}
	if got := ann.look(); strings.Contains(got.body, "LINE") || !slices.Equal(got.Play.Tiles.Left, before.Tiles.Left) {
		t.Errorf("Ann was sent %s", got.body)
	}
}

func TestThereIsOnePosition(t *testing.T) {
	t.Parallel()
	ann := start(t, setup{}).onSlack()
	page := ann.visit(ann.link("/play solo hunt " + shapedBoard))
	ann.say("/guess line")
	ann.wantIn(page.look().body, "LINE")
	page.guess("some")
	ann.wantIn(ann.say("/guess mile"), "LINE, MILE, SOME")

	// A page that is left open does not take the moves in chat.
	ann.say("/play solo ladder cold warm")
	page.look()
	ann.wantIn(ann.say("/wordbot undo"), "undo")
	if text := ann.say("/wordbot hint"); !strings.Contains(text, "Solo ladder") {
		t.Errorf("the hint went to %s", text)
	}
}

func TestPressThatIsSentAgainCountsOnce(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	for _, p := range []player{r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")} {
		page := r.visit(p.link("/play solo ladder cold warm"))
		page.guess("bold gold")
		for range 2 {
			if got := page.ask("press", question{ID: "the same", Command: "/wordbot undo"}); len(got.Play.Rungs.Rungs) != 2 {
				t.Errorf("%s has %v", p.user, got.Play.Rungs.Rungs)
			}
		}
	}
}

func TestQuickWordsPassButAGamesWaitApplies(t *testing.T) {
	t.Parallel()
	ann := start(t, setup{}).onDiscord(1, "Ann")
	solo := ann.visit(ann.link("/play solo hunt " + shapedBoard))
	guess := solo.look().Play.Guess
	for i := range 90 {
		if got := solo.press(guess + " tlin"); got.verdict() != chat.VerdictRefused {
			t.Fatalf("word %d got %s", i, got.body)
		}
	}
	game := ann.visit(ann.onDiscord(2, "Bo").beginGame("/play hunt tear/hlin/some/cdaw"))
	ann.stopClock()
	game.guess("hlin hlin hlin hlin hlin")
	if got := game.guess("line"); got.verdict() != chat.VerdictWait {
		t.Errorf("after five refusals: %s", got.body)
	}
}

func TestListLeadsToEachKindOfPuzzle(t *testing.T) {
	t.Parallel()
	ann := start(t, setup{}).onDiscord(1, "Ann")
	ann.say("/play challenge hunt " + shapedBoard)
	ann.say("/play relay cat dog")
	page := ann.visit(ann.link("/daily"))
	var commands []string
	for _, match := range regexp.MustCompile(`"command":"([^"]*)"`).FindAllStringSubmatch(page.look().body, -1) {
		commands = append(commands, match[1])
	}
	for heading, command := range map[string]string{
		"relay": "/play #game:", "Daily ladder": "/daily #daily:", "Weekly theme": "/play #round:", "Challenge": "/play #round:",
		"Solo ladder": "/play solo", "unranked": "/daily 20",
	} {
		leadsThere := func(c string) bool {
			return strings.HasPrefix(c, command) && strings.Contains(page.press(c).body, heading)
		}
		if !slices.ContainsFunc(commands, leadsThere) {
			t.Errorf("no %s leads to %q: %v", command, heading, commands)
		}
	}
}

func TestKeyboardHasTheDictionarysLetters(t *testing.T) {
	t.Parallel()
	words := t.TempDir() + "/words.txt"
	if err := os.WriteFile(words, []byte("maß\nmal\ntal\nnäh\naño\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	lex, _, err := lexicon.Load(lexicon.Source{Words: words, Language: "sv"})
	if err != nil {
		t.Fatal(err)
	}
	ann := start(t, setup{Options: bot.Options{Lexicon: lex}}).onDiscord(1, "Ann")
	var rows []string
	for _, row := range ann.visit(ann.link("/play solo ladder maß tal")).look().Play.Rungs.Keyboard {
		rows = append(rows, strings.Join(each(row, func(k key) string { return k.Shown }), ""))
	}
	if want := []string{"TO", "AHL", "NM", "ßÄÑ"}; !slices.Equal(rows, want) {
		t.Errorf("the keyboard is %v, want %v", rows, want)
	}
}

func TestPageFollowsItsGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := start(t, setup{Options: bot.Options{Admins: []string{slackAnn.User}}})
	ann := r.onSlack()
	page := r.visit(ann.link("/daily"))
	ann.say("/wordbot-admin set language es")
	r.wantIn(page.press("/play solo ladder").body, `"Ñ"`)
	spoken := r.bot.Handle(t.Context(), chat.Request{Group: ann.group, User: ann.user, Command: "stats"}, nil).Language
	r.restart()
	if got := page.ask("start", question{}).Language; got != spoken {
		t.Errorf("the page is in %q, and the chat in %q", got, spoken)
	}
	if r.skip(24 * time.Hour); page.ask("start", question{}).Language != spoken {
		t.Error("an expired link is explained in another language")
	}
}

func FuzzPress(f *testing.F) {
	f.Add([]byte(`{"id":"1","command":"/guess #round:x line"}`))
	f.Add([]byte(`{"round":"#daily:2027-01-01/hunt"}`))
	f.Add([]byte(`{"id":"1","command":"/guess \u0000"}`))
	f.Add([]byte(`[`))
	b, err := bot.Open(f.Context(), bot.Options{Database: f.TempDir() + "/wordbot.db", Scripted: true, Leeway: patience})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { b.Close() })
	secret, err := b.SignLink(f.Context(), chat.Visitor{Group: "console:group", User: "console:you"})
	if err != nil {
		f.Fatal(err)
	}
	server, _ := New(b, Options{})
	f.Fuzz(func(t *testing.T, body []byte) {
		server.rates = ratelimit.New[allowance](requestsPerSecond, requestBurst)
		for _, route := range []string{"press", "watch"} {
			request, w := httptest.NewRequest(http.MethodPost, "http://localhost/api/"+route, bytes.NewReader(body)), httptest.NewRecorder()
			request.Header.Set("Authorization", "Bearer "+secret)
			if server.handler.ServeHTTP(w, request); w.Code >= http.StatusInternalServerError {
				t.Errorf("%s gave %d %s", route, w.Code, w.Body)
			}
		}
	})
}

func TestSolveIsNoSecondAllowanceOfMoves(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	secret := r.visit(r.onDiscord(1, "Ann").link("/daily hunt")).secret
	server, err := New(r.bot, Options{})
	r.check(err)
	server.rates = ratelimit.New[allowance](1e-6, 1)
	for _, c := range []struct {
		route  string
		status int
	}{{"press", http.StatusOK}, {"solve", http.StatusTooManyRequests}, {"watch", http.StatusOK}} {
		request, w := httptest.NewRequest(http.MethodPost, "http://localhost/api/"+c.route, strings.NewReader(`{"id":"1","command":"/guess word"}`)), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+secret)
		if server.handler.ServeHTTP(w, request); w.Code != c.status {
			t.Errorf("%s gave %d", c.route, w.Code)
		}
	}
}

func TestAPlayerWhoMovesOnlyOnThePageHasTheirName(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
	r.visit(bo.link("/daily ladder")).guess(strings.Join(r.answers(bo.group).Ladder.Path[1:], " "))
	r.wantIn(r.visit(ann.link("/daily")).press("/wordbot top today").body, `"Bo"`)
}
