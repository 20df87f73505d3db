package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot"
)

var annIsAdmin = setup{Options: bot.Options{Admins: []string{fakediscord.Actor{User: 1}.UserID()}}}

// wantAboveTheFold checks that some elements are wholly on the screen, upright and sideways.
func (b tab) wantAboveTheFold(selector string, count int) {
	b.Helper()
	for _, size := range sizes[:2] {
		b.resize(size.width, size.height)
		b.await(fmt.Sprintf(`innerHeight === %d && [...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect())
			.filter(r => r.top >= 0 && r.bottom <= innerHeight && r.right <= innerWidth).length === %d`, size.height, selector, count))
	}
	b.asPhone()
}

func TestHomeAndFinishAreAboveTheFold(t *testing.T) {
	needChromium(t)
	const longName = "Wolfeschlegelsteinhausenberger W"
	r := start(t, annIsAdmin)
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, longName)
	day := r.answers(ann.group)
	home := ann.link("/daily")
	b := r.open(home)
	b.see(".daily.is-new", "Daily hunt")
	b.wantAboveTheFold(".daily:nth-child(-n+2), .streak", 3)
	b.wantOnScreen(".daily:nth-child(3)") // the week's
	b.shoot("home-new", true)

	// The list of days stays open while home changes.
	b.tap("summary", "Choose a day")
	for _, line := range []string{"/play solo ladder cold warm", "/guess cord", "/daily yesterday ladder", "/wordbot hint", "/daily hunt", "/guess " + day.Hunt.Words[0]} {
		ann.say(line)
	}
	bo.say("/daily ladder")
	bo.say("/guess " + strings.Join(day.Ladder.Path, " "))
	b.see(".daily .others", longName)
	b.see(".waiting li", "COLD → WARM")
	b.see(".waiting li", "Daily ladder")
	b.see(".daily.is-begun", "Daily hunt")
	b.await("document.querySelector('.is-begun .detail').textContent.startsWith('1 of ')")
	b.await("document.querySelector('details').open")

	b.tap(".daily button", "Play the ladder")
	b.see(".keyboard", "")
	b.prefer("prefers-reduced-motion", "no-preference")
	ann.say("/guess " + strings.Join(day.Ladder.Path, " "))
	b.see(".finish [role=status]", "of 2#1")
	b.await("document.activeElement.matches('.headline') && getComputedStyle(document.querySelector('.confetti span')).animationName === 'burst'")
	b.prefer("prefers-reduced-motion", "reduce")
	b.await("!document.querySelector('.confetti').checkVisibility()")
	b.wantAboveTheFold(".headline, .finish dd, .finish button", 6)
	b.shoot("finish", true)

	// A long name gives way to its score.
	b.tap("nav button", "Table")
	b.see("dialog tr", longName)
	b.await(`[...document.querySelectorAll('dialog td:last-child')].every(e => e.offsetHeight < 30 && e.scrollWidth <= e.clientWidth)
		&& [...document.querySelectorAll('dialog td:first-child')].some(e => e.scrollWidth > e.clientWidth)`)
	b.shoot("table-long-name", true)
	b.tap(".close", "")
	b.tap("nav button", "Stats")
	b.see("dialog .figures", "Longest streak")
	b.shoot("stats-figures", true)

	// Somebody has moved, so the day stays.
	bo.say("/play race")
	ann.say("/wordbot-admin set language de")
	b = r.open(home)
	b.see(".note", "bleiben auf Englisch")
	b.see(".is-live", "")
	b.wantAboveTheFold(".daily:nth-child(-n+2)", 2)
	b.shoot("home-german", true)
	b.tap(".is-done button", "")
	b.wantAboveTheFold(".headline, .finish dd, .finish button", 6)
	b.shoot("finish-german", true)
}

func TestAnOpenPuzzleTakesTheNewLanguage(t *testing.T) {
	needChromium(t)
	r := start(t, annIsAdmin)
	b := r.open(r.onDiscord(1, "Ann").link("/daily hunt"))
	b.see(".tile", "")
	const board = "[...document.querySelectorAll('.tile')].map(e => e.textContent).join('')"
	english := eval[string](b, board)
	r.onDiscord(1, "Ann").say("/wordbot-admin set language de")
	b.await(fmt.Sprintf("!['', %q].includes(%s)", english, board))
}

// This presses every button that the page is offered, from home and the menu on.
func TestNoScreenAdvisesTypingACommand(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	r.stopClock()
	v := r.visit(r.onDiscord(1, "Ann").link("/daily"))
	commands, shown := regexp.MustCompile(`"command":("[^"]*")`), regexp.MustCompile(`"(text|label)":"/[a-z]`)
	// Commands that differ only in a date or an id lead to the same screen.
	particulars := regexp.MustCompile(`\d{4}-\d\d-\d\d|:[a-z0-9]{12}\b`)
	todo := []string{"/daily", "/daily 2999-01-01", "/wordbot stats", "/wordbot top", "/wordbot share", "/guess", "/wordbot hint", "/play #round:gone", "/nonsense"}
	seen := map[string]bool{}
	read := func(command string, got received) {
		if shown.MatchString(got.body) && !strings.Contains(got.body, "Commands are typed in the chat") || strings.Contains(got.body, `"text":"/daily`) {
			t.Errorf("%s shows a command: %s", command, got.body)
		}
		for _, match := range commands.FindAllStringSubmatch(got.body, -1) {
			var next string
			r.check(json.Unmarshal([]byte(match[1]), &next))
			todo = append(todo, next)
		}
	}
	read("home", v.ask("watch", question{}))
	for ; len(todo) > 0; todo = todo[1:] {
		command := todo[0]
		if kind := particulars.ReplaceAllString(command, ""); !seen[kind] {
			seen[kind] = true
			r.skip(time.Second) // the chat's limit counts by this clock
			var got received
			r.until("an answer to "+command, func() bool { got = v.press(command); return got.status == http.StatusOK })
			read(command, got)
		}
	}
	if len(seen) < 30 {
		t.Errorf("only %d commands were reached", len(seen))
	}
}
