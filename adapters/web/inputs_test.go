package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	controlPlaces = "JSON.stringify([...document.querySelectorAll('.controls button')].map(e => [e.firstChild.data, e.getBoundingClientRect()]))"
	rungCount     = "document.querySelectorAll('.steps li:not(.pending)').length"
)

func (b tab) typeKeys(keys string) { b.do(chromedp.KeyEvent(keys)) }

// wantOnScreen fails unless each selector has an element that is whole in the window, with nothing over it.
func (b tab) wantOnScreen(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.await(fmt.Sprintf(`(e => {
			const r = e.getBoundingClientRect(), inset = Math.min(r.height / 4, 6);
			return r.height > 0 && r.left >= 0 && r.right <= innerWidth && [r.top + inset, r.bottom - inset].every(y => e.contains(document.elementFromPoint(r.x + r.width / 2, y)));
		})(document.querySelector(%q))`, selector))
	}
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo ladder cold warm"))
	b.see(".controls [aria-disabled=true]", "Undo")
	b.see(".controls [aria-disabled=false]", "Hint −2 points")
	places := eval[string](b, controlPlaces)
	wantUnmoved := func(after string) {
		t.Helper()
		if now := eval[string](b, controlPlaces); now != places {
			t.Errorf("after %s the buttons are at %s, and were at %s", after, now, places)
		}
	}

	b.typeKeys("bold" + kb.Enter)
	b.see(".controls [aria-disabled=false]", "Undo")
	wantUnmoved("a rung")
	undo := eval[point](b, middleOf+"("+holding(".controls button", "Undo")+")")
	b.tapAt(undo)
	b.see(".verdict", "Took back BOLD")
	b.tapAt(undo)
	wantUnmoved("an undo")

	b.typeKeys("colz" + kb.Enter)
	b.see(".controls [aria-disabled=false]", "Suggest COLZ")
	wantUnmoved("a refusal")
	ann.say("/guess cord")
	b.see(".steps li", "CORD")
	b.tap(".controls [aria-disabled=false]", "Suggest COLZ")
	b.see("dialog", "COLZ")
	b.wantNoHint(ann, "card ward")
}

// wantNoHint finishes a ladder at par, and wants all its points.
func (b tab) wantNoHint(p player, rest string) {
	b.Helper()
	b.wantIn(p.say("/guess "+rest), "Perfect")
}

func TestEnterPlaysAfterTypingAndNeverTakesAnotherControl(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo ladder cold warm"))
	const inEntry = "document.activeElement.matches('[role=textbox]')"
	focus := func(selector, text string) { b.await("(" + holding(selector, text) + ".focus(), true)") }
	b.await(inEntry)

	b.typeKeys("bold" + kb.Enter)
	b.await(rungCount + " === 2")
	focus(".controls button", "Undo")
	b.typeKeys(kb.Enter)
	b.await(rungCount + " === 1")
	b.typeKeys(kb.Enter + kb.Enter)
	b.await("document.activeElement.matches(':focus-visible') && document.activeElement.textContent.startsWith('Undo')")

	// The space bar presses a key, and Enter plays the word.
	b.typeKeys("bol")
	focus(".key:not(.wide)", "D")
	b.typeKeys(" " + kb.Enter)
	b.await(rungCount + " === 2")
	focus("button.rung", "COLD")
	b.typeKeys(kb.Enter)
	b.await(rungCount + " === 1 && " + inEntry)
	b.wantNoHint(ann, "cord card ward")

	b.follow(ann.link("/play solo ladder hard easy"))
	b.see(".goal", "EASY")
	b.tap(".controls button", "Hint")
	b.see(".verdict", "Look for")
	b.typeKeys("hart" + kb.Enter + kb.Enter + "hare" + kb.Enter)
	b.await(rungCount + " === 3")
	b.wantIn(ann.say("/guess hart"), "1 hint used")
}

func TestInputsFitAPhoneEitherWayUp(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo hunt hear/tlin/some/cdaw"))
	b.drag("some")
	b.see(".verdict", "SOME")
	b.resize(640, 360)
	b.await("document.querySelector('.board').offsetHeight >= 290 && document.querySelector('.tile').offsetWidth >= 60")
	b.wantOnScreen(".board", ".enter", ".controls button", ".verdict-line", ".latest")
	b.wantNoScrolling()

	// Letters that the usual three rows lack get a fourth.
	words := t.TempDir() + "/words.txt"
	ann.check(os.WriteFile(words, []byte("mare rare gare gage cage page rage pare pire åsna älg öl zon"), 0o600))
	lex, _, err := lexicon.Load(lexicon.Source{Words: words, Language: "sv"})
	ann.check(err)
	ann = start(t, setup{Options: bot.Options{Lexicon: lex}}).onDiscord(1, "Ann")
	b = ann.open(ann.link("/play solo ladder mare pire"))
	b.await("document.querySelectorAll('.keys').length >= 4")
	b.typeKeys(strings.Join([]string{"rare", "gare", "gage", "cage", "page", "rage", ""}, kb.Enter))
	b.await(rungCount + " === 7")
	for _, size := range sizes {
		b.resize(size.width, size.height)
		b.wantOnScreen(".next", ".climb .goal", ".steps li:last-child", ".key.enter", ".controls button", ".verdict-line")
		b.wantNoScrolling()
	}
	b.shoot("four-rows", true)
}

func TestAFirstVisitExplainsItself(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo hunt " + shapedBoard))
	b.see(".help", "Slide through a word")
	b.wantOnScreen(".example", ".board")
	b.shoot("help-tiles", true)

	b.drag("some")
	b.await("document.querySelector('.help').hidden && document.querySelector('.fill').offsetWidth > 0 && !document.querySelector('.points').textContent")
	b.typeKeys("ilea" + kb.Enter)
	b.see(".verdict", "earn a free hint")
	b.tap("header button", "How to play")
	b.see(".help", "Slide through a word")

	b.follow(ann.link("/play solo hunt 5x5"))
	b.await("document.querySelectorAll('.tile').length === 25 && document.querySelector('.help').hidden")
	b.follow(ann.link("/play solo ladder cold warm"))
	b.see(".help", "Each step must be a word")
	b.shoot("help-rungs", true)
	b.tap(".help button", "Close")
	b.see(".par", "Par 4: the shortest way")
}

func TestEachMoveLands(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	day := ann.answers(ann.group)
	b := ann.open(ann.link("/daily hunt"))
	b.see(".tile", "")
	// What passes quickly is noted as it happens.
	eval[bool](b, `window.seen = new Set();
		new MutationObserver(() => ['.flyer', '.cheer[data-flash]', '.spent', '.reached'].forEach(s => document.querySelector(s) && seen.add(s)))
			.observe(document.body, {subtree: true, childList: true, attributes: true}); true`)
	b.typeKeys(day.Hunt.Words[0] + kb.Enter)
	b.see(".latest", strings.ToUpper(day.Hunt.Words[0]))
	b.await("document.querySelector('.count').textContent.startsWith('1 /') && !seen.has('.flyer')")
	b.prefer("prefers-reduced-motion", "no-preference")
	b.typeKeys(day.Hunt.Words[1] + kb.Enter)
	b.await("seen.has('.flyer')")
	b.prefer("prefers-reduced-motion", "reduce")

	last := len(day.Hunt.Words) - 1
	b.typeKeys(strings.Join(day.Hunt.Words[2:last], kb.Enter) + kb.Enter)
	b.await("seen.has('.cheer[data-flash]')")
	b.see(".cheer[role=status]", "New rank: Expert!")
	b.await(holding(".verdict-line", "Dashed tiles are no longer needed") + " && seen.has('.spent')")
	b.typeKeys(day.Hunt.Words[last] + kb.Enter)

	b.tap("button", "Play the ladder")
	b.see(".keyboard", "")
	b.typeKeys(strings.Join(day.Ladder.Path[1:len(day.Ladder.Path)-1], kb.Enter) + kb.Enter)
	b.see("main", "Perfect")
	b.await("seen.has('.reached')")
}
