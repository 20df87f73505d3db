package web

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// onPress passes each press to handle, in place of the server.
func (r *rig) onPress(handle func(http.ResponseWriter, *http.Request, http.Handler)) {
	intercept := func(w http.ResponseWriter, request *http.Request, server http.Handler) {
		if strings.HasSuffix(request.URL.Path, "/press") {
			handle(w, request, server)
		} else {
			server.ServeHTTP(w, request)
		}
	}
	r.intercept.Store(&intercept)
}

func TestDraggingWaitsForNoAnswer(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo hunt " + shapedBoard))
	var held atomic.Int32
	release := make(chan struct{})
	ann.onPress(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		held.Add(1)
		select {
		case <-release:
			server.ServeHTTP(w, r)
		case <-t.Context().Done():
		}
	})
	for _, word := range []string{"line", "some", "mile"} {
		b.drag(word)
	}
	b.until("three words on their way", func() bool { return held.Load() >= 3 })
	close(release)
	b.see(".count", "3 /")
}

func TestNoMoveIsLostOrDoubled(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	link := ann.link("/play solo ladder cold warm")
	b := ann.open(link)
	b.see(".keyboard", "")
	ann.say("/guess bold gold")
	b.see(".steps", "GOLD")

	// The undo is made each time that it arrives, and its answer is lost.
	var lost atomic.Int32
	ann.onPress(func(_ http.ResponseWriter, r *http.Request, server http.Handler) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		lost.Add(1)
		panic(http.ErrAbortHandler)
	})
	b.tap(".controls button", "Undo")
	b.until("the undo to be sent again", func() bool { return lost.Load() >= 2 })
	b.enter("bolt")
	b.see("#offline", "Your moves are kept")
	b.shoot("offline", false)
	b.do(chromedp.Reload())
	b.see(".keyboard", "")
	ann.restart()
	ann.intercept.Store(nil)

	b.see(".steps li:not(.pending)", "BOLT")
	var words []string
	for _, r := range ann.visit(link).look().Play.Rungs.Rungs {
		words = append(words, r.Head+r.Changed+r.Tail)
	}
	if !slices.Equal(words, []string{"COLD", "BOLD", "BOLT"}) {
		t.Errorf("the ladder is %v", words)
	}
}
