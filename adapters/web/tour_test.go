package web

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	runAxe = `window.faults = undefined;
		axe.run({resultTypes: ['violations']}).then(result => window.faults = result.violations
			.filter(v => ['serious', 'critical'].includes(v.impact))
			.flatMap(v => v.nodes.map(node => v.id + ': ' + node.html.slice(0, 120) + ' ' + node.failureSummary))); true`
	// cutOff lists the titles and buttons whose text does not fit them.
	cutOff = `[...document.querySelectorAll('h1, .button, .controls small, .resting, .lengths, main')]
		.filter(e => e.checkVisibility() && e.scrollWidth > e.clientWidth || e.matches('h1, .resting') && e.scrollHeight > e.parentNode.clientHeight + 2)
		.map(e => e.className + ': ' + e.textContent.slice(0, 80))`
)

// inspect fails if axe finds anything serious on the screen, in light or dark, or if text is cut off at any size.
func (b tab) inspect(screen, axe string) {
	b.Helper()
	b.await("!document.body.classList.contains('settling')")
	b.shoot(screen, true)
	for _, size := range sizes {
		b.resize(size.width, size.height)
		if cut := eval[[]string](b, cutOff); len(cut) > 0 {
			b.Errorf("%s in %s cuts off %q", screen, size.name, cut)
		}
	}
	b.asPhone()
	if axe == "" {
		return
	}
	if !eval[bool](b, "Boolean(window.axe)") {
		eval[bool](b, axe+"; true")
	}
	for _, scheme := range []string{"dark", "light"} {
		b.prefer("prefers-color-scheme", scheme)
		// axe would otherwise read some colours of the scheme before.
		eval[bool](b, "window.repainted = false, requestAnimationFrame(() => requestAnimationFrame(() => repainted = true)), true")
		b.await("repainted && matchMedia('(prefers-color-scheme: " + scheme + ")').matches")
		eval[bool](b, runAxe)
		b.await("window.faults")
		for _, fault := range eval[[]string](b, "window.faults") {
			b.Errorf("%s in %s: %s", screen, scheme, fault)
		}
	}
}

// German has the longest words. axe is run in English alone, since it finds the same in both.
func TestEveryScreenIsAccessibleAndWhole(t *testing.T) {
	needChromium(t)
	source, err := os.ReadFile(filepath.Join(npmPackage(t, "axe-core"), "axe.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	for _, tour := range []struct{ language, axe, board, word, from, to, steps string }{
		{"en", string(source), "hear/tlin/some/cdaw", "line", "cold", "warm", "cord card ward"},
		{"de", "", "haus/dnie/mwlt/zeoo", "haus", "hand", "wind", "wand"},
	} {
		t.Run(tour.language, func(t *testing.T) {
			r := start(t, annIsAdmin)
			ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
			ann.say("/wordbot-admin set language " + tour.language)
			b := r.open(ann.link("/daily"))
			at := func(selector, screen string) {
				t.Helper()
				b.see(selector, "")
				b.inspect(tour.language+"-"+screen, tour.axe)
			}
			sheet := func(opener, screen string) {
				t.Helper()
				b.tap(opener, "")
				at("dialog[open]", screen)
				b.tap(".close", "")
			}
			at(".daily", "home")

			b.tap(".daily button", "")
			at(".help", "ladder-help")
			b.tap(".controls button:nth-child(2)", "")
			at(".verdict[data-flash]", "ladder-hint")
			b.tap(".controls button:nth-child(3)", "")
			at("dialog[open]", "give-up")
			b.tap("dialog .buttons button:last-child", "")
			at(".finish", "given-up")
			sheet("nav button:nth-last-child(2)", "stats")
			sheet("nav button:last-child", "table")

			b.follow(ann.link("/play solo hunt " + tour.board))
			at(".help", "hunt-help")
			b.drag(tour.word)
			b.see(".latest", strings.ToUpper(tour.word))
			b.tap(".controls button", "")
			at(".tile.hinted", "hunt")
			sheet(".latest", "words")
			b.tap(".controls button:nth-child(2)", "")
			b.tap("dialog .buttons button:last-child", "")
			b.tap(".review .chip", "")
			at(".review .meaning", "review")

			b.follow(ann.link("/daily theme"))
			at(".titled ~ .table", "theme-help")
			theme, others := bo.weeklyWords()
			for _, w := range slices.Concat(theme[:len(theme)/2], others[:3]) {
				b.dragOver(w)
			}
			b.tap(hintButton, "")
			at(".tile.marked", "theme")
			sheet(".latest", "theme-words")
			b.tap(".controls button:nth-child(2)", "")
			b.tap("dialog .buttons button:last-child", "")
			b.tap(".review .chip", "")
			at(".review .chip.missed", "theme-review")

			b.follow(ann.beginGame("/play race " + tour.from + " " + tour.to))
			bo.visit(bo.link("/play")).guess(tour.steps)
			b.see(".standings", "1")
			at("#clock", "race")
			b.do(chromedp.KeyEvent(strings.ReplaceAll(tour.steps+" ", " ", kb.Enter)))
			b.see(".finish", "")
			ann.say("/play stop")
			b.see(".result tr", "Bo") // who has moved only on the page
			at(".result .rungs", "finish")

			b.follow(ann.link("/daily"))
			b.see(".daily", "")
			b.tap(".to-solve", "")
			b.fill("from", tour.to)
			b.fill("to", tour.from)
			b.tap("form button", "")
			at(".answer .rungs", "solve-ladder")
			b.tap("[value=board]", "")
			b.fill("rows", "tear\nhlin\nsome")
			b.tap("form button", "")
			b.tap(".answer .chip", "")
			at(".meaning", "solve-board")

			b.follow(ann.link("/daily"))
			at(".daily .claim", "home-claims")
			b.tap(".part:last-child > .card:last-child > .buttons:last-child > :last-child", "")
			b.fill("heading", "Pets")
			b.fill("text", "kayak")
			at("dialog form", "theme-form")
			b.fill("text", largestWords)
			b.tap("dialog form button", "")
			at("dialog .chip.claim-9", "theme-own") // in all ten colours

			link := ann.link("/daily")
			r.skip(25 * time.Hour)
			b.follow(link)
			at("main input", "expired")
		})
	}
}
