package web

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestWholeDailiesByTouchFromEachPlatformsLink(t *testing.T) {
	needChromium(t)
	for name, join := range map[string]func(*rig) player{"discord": func(r *rig) player { return r.onDiscord(1, "Ann") }, "slack": (*rig).onSlack} {
		t.Run(name, func(t *testing.T) {
			ann := join(start(t, setup{}))
			day := ann.answers(ann.group)
			b := ann.open(ann.link("/daily hunt"))
			for i, word := range day.Hunt.Words {
				if i == len(day.Hunt.Words)/2 {
					b.wantNoScrolling()
					b.hold(b.trace(word))
					b.shoot("daily-hunt-"+name, false)
					b.lift()
					b.shoot("daily-hunt-verdict-"+name, true)
				} else {
					b.drag(word)
				}
			}
			b.see(".result", "You found all")
			b.shoot("hunt-result", false)

			b.tap("button", "Play the ladder")
			for i, word := range day.Ladder.Path[1 : len(day.Ladder.Path)-1] {
				if i == 1 {
					b.see(".verdict", strings.ToUpper(day.Ladder.Path[1]))
					b.wantNoScrolling()
					b.shoot("daily-ladder-"+name, false)
				}
				b.enter(word)
			}
			b.see(".result", "Perfect")
			b.tap("button", "Share")
			b.see("dialog", "Posted to the channel")
			b.shoot("share", false)
			b.wantIn(ann.posts(), "Ann", "Daily ladder", "Daily hunt")
			b.tap(".close", "")
			b.tap("nav button", "Table")
			b.see("dialog tr", "Ann")
			b.see("dialog tr", "20 points")
			b.shoot("table", true)
			b.tap(".close", "")
			b.tap("nav button", "Stats")
			b.see("dialog .chart", "20")
			b.shoot("stats", false)
			b.wantIn(ann.say("/wordbot top today"), "Ann", "20 points")
		})
	}
}

func TestHuntByDraggingTappingAndTyping(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo hunt " + shapedBoard))

	path := b.trace("line")
	if tiles := eval[int](b, "document.querySelectorAll('.tile').length"); tiles != 14 {
		t.Errorf("the shaped board has %d tiles", tiles)
	}
	b.hold(path)
	b.await("document.querySelector('.word').textContent === 'LINE' && document.querySelector('.board polyline').points.length === 5")
	b.touch(input.DispatchTouchEventTypeTouchMove, path[2])
	b.await("document.querySelector('.word').textContent === 'LIN'")
	b.touch(input.DispatchTouchEventTypeTouchMove, path[3])
	b.lift()
	b.see("[data-flash=accepted]", "LINE")
	b.wantNoScrolling()

	// A diagonal that strays takes no tile beside it.
	path = b.trace("la")
	from, to := path[0], path[1]
	b.hold([]point{from, {(from.X+to.X)/2 + (to.X-from.X)/6, (from.Y+to.Y)/2 - (to.Y-from.Y)/6}, to})
	b.await("document.querySelector('.word').textContent === 'LA'")
	b.lift()
	b.see(".verdict[data-flash=refused]", "too short")
	b.shoot("hunt-refused", false)

	for _, tile := range b.trace("some") {
		b.tapAt(tile)
	}
	b.tap(".enter", "")
	b.see(".verdict[data-flash=accepted]", "SOME")
	b.drag("some")
	b.see(".verdict[data-flash=repeated]", "SOME")

	b.do(chromedp.KeyEvent("limx" + kb.Backspace + "e"))
	b.await("document.querySelectorAll('[aria-pressed=true]').length === 4")
	b.do(chromedp.KeyEvent(kb.Escape + "ilea" + kb.Enter))
	b.see(".verdict[data-flash=bonus]", "ILEA")
	b.see(".recent > :first-child", "★ILEA")
	b.shoot("hunt-bonus", false)

	// The first arrow goes to the first tile, E.
	const up, down, left, right = kb.ArrowUp, kb.ArrowDown, kb.ArrowLeft, kb.ArrowRight
	b.do(chromedp.KeyEvent(down + down + down + right + " " + up + " " + left + " " + up + " " + kb.Enter + kb.Escape))
	b.see(".verdict", "MILE")

	b.tap(".controls button", "Hint")
	b.see(".tile.hinted", "a word starts here")
	b.shoot("hunt-hint", true)
	b.tap(".latest", "")
	b.see("dialog .chip.bonus", "ILEA")
	b.shoot("hunt-words", false)
	b.tap(".close", "")
	b.tap(".controls button", "Give up")
	b.tap("dialog button", "Show the answer")
	b.see(".review .chip.missed", "")
	b.shoot("hunt-given-up", false)
}

func TestLadderGoesBackAndEndsWithItsAnalysis(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo ladder cold warm"))
	b.enter("bold")
	b.see(".steps .row", "BOLD, with a new B")
	b.enter("bxld")
	b.see(".verdict[data-flash=refused]", "BXLD")
	b.tap("button.rung", "Go back to COLD")
	b.await("document.querySelectorAll('.steps li').length === 1")

	b.do(chromedp.KeyEvent("bold" + kb.Enter + "gold" + kb.Enter + "wold" + kb.Enter + "wor"))
	b.see(".steps li:not(.pending)", "WOLD")
	b.wantNoScrolling()
	b.shoot("ladder", true)
	b.do(chromedp.KeyEvent("d" + kb.Enter + "ward" + kb.Enter))
	b.see(".steps li:not(.pending)", "WARD")
	b.tap("button.goal", "WARMFinish")
	b.see(".result .mark", "closer")
	b.await("document.querySelectorAll('.result .rungs').length === 2")
	b.shoot("ladder-result", true)

	b.tap("#home", "")
	b.see(".card", "Daily hunt")
	b.shoot("puzzles", true)
	b.tap("summary", "Choose a day")
	b.tap("details button", "")
	b.tap("dialog button", "Play the ladder")
	b.see(".keyboard", "")
	b.tap("nav button", "Stats")
	b.see("dialog", "You have played no daily")
}

func TestPageKeepsItsSecretAndShowsNamesAsText(t *testing.T) {
	needChromium(t)
	const name = "<img src=x><b>Bo"
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, name)
	link := ann.beginGame("/play hunt " + shapedBoard)
	b := r.open(link)
	b.see("#clock", "left")
	if address := eval[string](b, "location.href"); address != r.url+"/board" {
		t.Errorf("the address bar shows %s", address)
	}
	b.drag("some")
	b.see(".latest", "SOME")

	r.visit(bo.link("/play " + r.visit(link).look().Play.Round)).guess("line")
	b.see(".count", "2 /")
	b.see(".leaders", name)
	b.wantOnScreen(".leaders", ".count")
	b.drag("line")
	b.see(".verdict[data-flash=repeated]", name)
	b.wantNoScrolling()
	b.shoot("channel-hunt", true)
	b.tap(".latest", "")
	b.see("dialog .chip.taken", "LINE")
	b.see("dialog tr", name)
	if eval[bool](b, "Boolean(document.querySelector('img, b'))") {
		t.Error("a name became markup")
	}
	for motion, animation := range map[string]string{"reduce": "none", "no-preference": "rise"} {
		b.prefer("prefers-reduced-motion", motion)
		b.await("getComputedStyle(document.querySelector('dialog')).animationName === " + strconv.Quote(animation))
	}
	for scheme, paper := range map[string]string{"light": "rgb(246, 242, 233)", "dark": "rgb(18, 25, 28)"} {
		b.prefer("prefers-color-scheme", scheme)
		b.await("getComputedStyle(document.body).backgroundColor === " + strconv.Quote(paper))
	}

	loaded := eval[[]struct {
		Name string
		Size int
	}](b, "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map(e => ({Name: e.name, Size: e.encodedBodySize}))")
	size, seen := 0, map[string]bool{}
	for _, file := range loaded {
		if !strings.HasPrefix(file.Name, r.url+"/") {
			t.Errorf("%s is from another site", file.Name)
		}
		if !seen[file.Name] {
			size, seen[file.Name] = size+file.Size, true
		}
	}
	if t.Logf("the first load is %d bytes", size); size > 100_000 {
		t.Errorf("the first load is %d bytes", size)
	}

	ann.say("/play stop")
	b.see(".result", "Rematch")
	b.await("!document.querySelector('dialog').open")
	b.shoot("channel-result", false)
	b.follow(link[:len(link)-4])
	b.see(".card", "For a new one, type /daily")
	b.shoot("bad-link", false)
}

func TestLargePuzzlesFitAPhone(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo hunt 6x6"))
	b.see(".tile", "")
	b.wantNoScrolling()
	b.shoot("large-hunt", false)

	b.follow(ann.link("/play solo ladder starting stopping"))
	b.see(".goal", "STOPPING")
	b.do(chromedp.KeyEvent("starling" + kb.Enter))
	b.see(".steps li:not(.pending)", "STARLING")
	b.wantNoScrolling()
	b.await("[...document.querySelectorAll('.letter, .mark')].every(e => e.getBoundingClientRect().right <= innerWidth)")
	b.shoot("large-ladder", false)
}

func TestChannelGamesFromThePage(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.beginGame("/play race cold warm"))
	b.enter("cord")
	b.see(".steps li:not(.pending)", "CORD")
	b.wantNoScrolling()
	b.shoot("race", false)
	b.do(chromedp.KeyEvent("card" + kb.Enter + "ward" + kb.Enter))
	b.see(".result tr", "Ann")
	ann.say("/play stop")
	b.see(".result h2", "result")
	b.await("!/so far|goes to the channel/.test(document.querySelector('main').textContent)")
	b.tap("#home", "")
	ann.stopClock()
	b.tap("button", "Race")
	b.see(".result", "The puzzle appears in")
	b.see("#clock", "0:")
	b.shoot("countdown", false)
}
