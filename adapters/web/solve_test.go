package web

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

func (v visit) solve(command string) received { return v.ask("solve", question{Command: command}) }

// prose returns the text of a reply's paragraphs.
func prose(got received) string {
	var text strings.Builder
	for _, b := range got.Blocks {
		for _, s := range b.Text {
			text.WriteString(s.Text)
		}
	}
	return text.String()
}

// command returns what the button with a label sends.
func (v visit) command(got received, label string) string {
	v.Helper()
	for _, b := range got.Blocks {
		if i := slices.IndexFunc(b.Buttons, func(b button) bool { return b.Label == label }); i >= 0 {
			return b.Buttons[i].Command
		}
	}
	v.Fatalf("there is no button %q in %s", label, got.body)
	return ""
}

func TestSolveIsPrivateAndKeepsToChatsRules(t *testing.T) {
	t.Parallel()
	r := start(t, setup{Options: bot.Options{Admins: []string{fakediscord.Actor{User: 1}.UserID()}}})
	ann := r.onDiscord(1, "Ann")
	page := r.visit(ann.link("/daily"))
	r.wantIn(page.solve("/ladder head tail").body, `"kind":"ladder"`, `"kind":"routes"`, "All shortest ladders")
	r.wantIn(page.press("/ladder head tail").body, `"kind":"ladder"`)
	first := page.solve("/grid tear\nhlin\nsome\ncdaw\ndiagonal")
	r.wantIn(first.body, `{"word":"ADMIRALS","path":[{"row":3,"col":2},`, `"kind":"rare"`)
	r.wantIn(prose(page.solve(page.command(first, "Next"))), "Page 2 of")

	// A board that is longer than a move's body is read, up to chat's limit.
	row := strings.Repeat("x, ", 39) + "x\n"
	r.wantIn(prose(page.solve("/grid "+strings.Repeat(row, 40)+"find cat")), "not on this 40×40 board")
	r.wantIn(page.solve("/grid "+strings.Repeat(row, 70)).body, "6,000")
	if got := page.solve("/grid " + strings.Repeat(row, 500)); got.status != http.StatusRequestEntityTooLarge {
		t.Errorf("a huge board got the status %d", got.status)
	}

	path := ann.answers(ann.group).Ladder.Path
	asked := page.solve("/ladder " + path[0] + " " + path[len(path)-1])
	if r.wantIn(asked.body, "you are unranked today"); strings.Contains(asked.body, "rungs") || strings.Contains(asked.body, "routes") {
		t.Errorf("the question gives the daily away: %s", asked.body)
	}
	r.wantIn(page.solve(page.command(asked, "Show me anyway")).body, `"kind":"ladder"`)
	r.wantIn(ann.say("/daily ladder"), "unranked")
	if posts := ann.posts(); posts != "" {
		t.Errorf("the channel was shown %s", posts)
	}

	ann.beginGame("/play hunt " + shapedBoard)
	r.wantIn(prose(page.solve("/grid "+shapedBoard)), "That would give away a hunt")
	ann.say("/wordbot-admin set solvers off")
	if got := page.solve("/ladder head tail"); strings.Contains(got.body, "rungs") || len(got.Blocks) != 1 {
		t.Errorf("with the solvers off: %s", got.body)
	}
}

func TestMissedWordsWaitForTheGuard(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
	solo := r.visit(ann.link("/play solo hunt " + shapedBoard))
	solo.guess("line")
	// A meaning that left out a live puzzle's words would tell which they are, so it depends on no puzzle.
	meaning := solo.solve("/wordbot define some").body
	game := r.visit(bo.beginGame("/play hunt " + shapedBoard))
	if live := game.solve("/wordbot define some").body; live != meaning || !strings.Contains(live, "wiktionary.org/wiki/some") {
		t.Errorf("the meaning was %s, and is now %s", meaning, live)
	}
	game.guess("mile")
	if running := game.look().body; strings.Contains(running, `"review"`) {
		t.Errorf("a running game was sent %s", running)
	}

	withheld := solo.press("/wordbot giveup " + solo.look().Play.Round + " sure").body
	if r.wantIn(withheld, `"review"`, `"word":"LINE"`, "The answer is left out"); strings.Contains(withheld, "SOME") {
		t.Errorf("the solo gives away the channel's game: %s", withheld)
	}
	bo.say("/play stop")
	for _, page := range []visit{solo, game} {
		r.wantIn(page.look().body, `"word":"SOME"`, `"kind":"`+string(chat.WordMissed)+`"`)
	}
}

// fill replaces what a field of Solve holds.
func (b tab) fill(name, text string) {
	b.Helper()
	b.tap("[name="+name+"]", "")
	eval[bool](b, "(e => (e.focus(), e.select(), true))(document.querySelector('[name="+name+"]'))")
	b.do(chromedp.KeyEvent(strings.ReplaceAll(text, "\n", "\r")))
}

func TestSolveOnThePage(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	ann := r.onDiscord(1, "Ann")
	b := r.open(ann.link("/daily"))
	b.tap("header button", "Solve")
	b.fill("from", "head")
	b.fill("to", "tails")
	b.shoot("solve-form", true)
	b.tap("form button", "Solve")
	b.see(".answer .text", "letters")
	b.fill("to", "tail")
	b.tap("form button", "Solve")
	b.see(".answer .routes svg", "TAIL")
	b.await("document.querySelector('.routes .spoken').textContent.includes('HEAD leads to')")
	b.shoot("solve-ladder", true)
	eval[bool](b, "document.querySelector('.routes').scrollIntoView(), true")
	b.shoot("solve-map", true)
	b.tap(".answer .defined", "TAIL")
	b.see("dialog .meaning", "TAIL: ")
	b.tap(".close", "")

	b.tap("[value=board]", "")
	b.fill("rows", "tear\nhlin\nsome\ncdaw")
	b.shoot("solve-board-form", false)
	b.tap("form button", "Solve")
	b.see(".answer .text", "without diagonals")
	b.tap("[value=diagonal]", "")
	b.tap("form button", "Solve")
	b.tap(".chip", "DOLMEN")
	b.see(".meaning a", "Wiktionary")
	b.await("document.querySelector('.path-board polyline').points.length === 6")
	b.shoot("solve-board", true)
	b.tap(".answer .button", "Next")
	b.see(".answer .note", "Page 2 of")

	// Neither a change in the group nor Back takes anything away.
	eval[bool](b, "(parse => JSON.parse = text => (window.pushed ||= text.includes('Playing now'), parse(text)))(JSON.parse), true")
	ann.say("/play relay cat dog")
	b.await("window.pushed")
	b.see(".answer .note", "Page 2 of")
	eval[bool](b, "history.back(), true")
	b.see("main", "Playing now")
	eval[bool](b, "history.forward(), true")
	b.see(".answer .note", "Page 2 of")
	b.await("document.querySelector('[name=rows]').value === 'tear\\nhlin\\nsome\\ncdaw'")

	// A question that fails is not sent again, even by a reload.
	var asked atomic.Int32
	r.intercept.Store(new(func(w http.ResponseWriter, request *http.Request, next http.Handler) {
		if strings.HasSuffix(request.URL.Path, "/solve") || strings.HasSuffix(request.URL.Path, "/press") {
			asked.Add(1)
			w.WriteHeader(http.StatusBadGateway)
		} else {
			next.ServeHTTP(w, request)
		}
	}))
	b.tap("form button", "Solve")
	b.see(".answer", "No answer came")
	eval[bool](b, "window.old = true, location.reload(), true")
	b.await("!window.old && document.querySelector('[name=rows]')?.value.startsWith('tear')")
	if n := asked.Load(); n != 1 {
		t.Errorf("the question was sent %d times", n)
	}
}

func TestWordsAreTracedAndExplained(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	link := ann.link("/play solo hunt " + shapedBoard)
	for _, word := range []string{"line", "mile", "ilea", "smile"} {
		ann.visit(link).guess(word)
	}
	b := ann.open(link)
	b.tap(".latest", "")
	b.tap("dialog .chip", "ILEA, Bonus")
	b.see("dialog .meaning", "ILEA is accepted")
	b.await("document.querySelector('dialog .path-board polyline').points.length === 4 && document.querySelectorAll('.tile.shown').length === 4")
	ann.visit(link).guess("lime")
	b.see("dialog .chip", "LIME")
	b.see("dialog [aria-current=true]", "ILEA")
	b.shoot("words-so-far", true)
	b.tap(".close", "")
	b.shoot("words-beside", true)

	b.tap(".controls button", "Give up")
	b.tap("dialog button", "Show the answer")
	b.see(".review .signs", "Missed")
	b.shoot("review-top", true)
	b.tap(".review .chip", "SOME, Missed")
	b.see(".review .meaning", "SOME: ")
	b.await("(r => r.top >= 0 && r.bottom <= innerHeight)(document.querySelector('.review .path-board').getBoundingClientRect())")
	b.await("document.querySelector('.review polyline').points.length === 4 && !document.body.textContent.includes('The rest')")
	b.shoot("review", true)
}
