package web

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// cutPresses lets no move arrive, until the intercept is taken away.
func (r *rig) cutPresses() {
	r.onPress(func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) })
}

const keptMoves = "Object.keys(localStorage).filter(name => name.startsWith('move:')).length"

func (b tab) close() { b.check(chromedp.Cancel(b.ctx)) }

func (v visit) rungs() (words []string) {
	for _, r := range v.look().Play.Rungs.Rungs {
		words = append(words, r.Head+r.Changed+r.Tail)
	}
	return words
}

func TestMovesOutlastTheirTabAndTheirLink(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
	link := ann.link("/play solo ladder cold warm")
	solo := r.visit(link).look().Play.Round
	b := r.open(link)
	b.see(".keyboard", "")
	r.cutPresses()
	b.do(chromedp.KeyEvent("bold" + kb.Enter + "gold" + kb.Enter + "golf" + kb.Enter))
	b.see("#offline", "Your moves are kept")
	b.await("document.querySelector('#offline').getBoundingClientRect().top >= document.querySelector('header').getBoundingClientRect().bottom")
	b.resize(640, 360)
	b.await("innerWidth === 640 && document.querySelector('#offline').getBoundingClientRect().left >= document.querySelector('.climb').getBoundingClientRect().right")
	b.close()

	b = r.open(link)
	b.see(".pending", "GOLF")
	b.shoot("waiting-words", true)
	b.close()

	// Another player on the same device sends none of them.
	r.skip(25 * time.Hour)
	r.intercept.Store(nil)
	b = r.open(bo.link("/play solo ladder cold warm"))
	b.see(".keyboard", "")
	b.do(chromedp.KeyEvent("cord" + kb.Enter))
	b.see(".steps li:not(.pending)", "CORD")
	b.await(keptMoves + " === 3")
	b.close()

	// Two tabs of a new link, to another puzzle, both try to send them.
	r.cutPresses()
	for _, b = range []tab{r.open(ann.link("/daily hunt")), r.open(ann.link("/daily hunt"))} {
		b.see("#offline", "")
	}
	r.intercept.Store(nil)
	b.await(keptMoves + " === 0")
	b.see(".tile", "")
	if words := r.visit(ann.link("/play " + solo)).rungs(); !slices.Equal(words, []string{"COLD", "BOLD", "GOLD", "GOLF"}) {
		t.Errorf("the ladder is %v", words)
	}
}

func TestWordsForAnEndedGameAreNamed(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.beginGame("/play hunt " + shapedBoard))
	b.see(".tile", "")
	ann.cutPresses()
	b.do(chromedp.KeyEvent("line" + kb.Enter))
	b.await(keptMoves + " === 1")
	ann.say("/play stop")
	ann.intercept.Store(nil)
	b.see("#uncounted", "Not counted: LINE")
	b.see(".result", "Rematch")
}

func TestDayClosesWhileThePageIsOpen(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	midnight := r.now().Truncate(24 * time.Hour).Add(24 * time.Hour)
	r.stopClock()
	r.skip(midnight.Sub(r.now()) - time.Hour)
	ann := r.onDiscord(1, "Ann")
	word := ann.answers(ann.group).Hunt.Words[0]
	b := r.open(ann.link("/daily hunt"))
	b.see(".tile", "")
	yesterday := eval[string](b, "document.title")
	r.cutPresses()
	b.do(chromedp.KeyEvent(word + kb.Enter))
	b.await(keptMoves + " === 1")

	r.skip(time.Hour + time.Minute)
	b.see("dialog", "keep your streak")
	b.shoot("day-closed", false)
	r.skip(time.Hour)
	r.intercept.Store(nil)
	b.see("#uncounted", "has closed")
	b.see("main", "Play it unranked")
	b.tap("main button", "Play today")
	b.see(".tile", "")
	if eval[string](b, "document.title") == yesterday {
		t.Errorf("the page is still at %s", yesterday)
	}
	b.shoot("not-counted", true)
	b.tap("#uncounted button", "Close")
	b.await("!document.querySelector('#uncounted').textContent")
}
