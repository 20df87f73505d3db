package web

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save a picture of each state of the page in this `folder`")

// chromium is started once, for all tests.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// The tests without a browser mostly wait, since discordgo takes a second to close. So more can run at once than there are cores.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6")
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

// needBrowser returns the program that it is given. Without it the test is skipped, unless a variable says that it is required.
func needBrowser(t *testing.T, program, required string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("the browser tests play whole games")
	}
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the browser tests are too slow under the race detector")
	}
	if _, err := exec.LookPath(program); err != nil && os.Getenv(required) == "" {
		t.Skipf("this test needs %s on the PATH", program)
	}
	return program
}

func needChromium(t *testing.T) {
	t.Helper()
	path := needBrowser(t, "chromium", "WORDBOT_TEST_REQUIRE_CHROMIUM")
	chromium.once.Do(func() {
		// Root has no sandbox, and the browser is to reach nothing but the tests' own servers.
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.NoSandbox,
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true), chromedp.WSURLReadTimeout(patience))
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stop := chromedp.NewContext(allocator)
		chromium.ctx, chromium.stop, chromium.err = ctx, func() { stop(); stopAllocator() }, chromedp.Do(ctx)
	})
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
}

// tab is a page in Chromium, on a small phone with a touch screen.
type tab struct {
	*rig
	ctx context.Context
}

func (r *rig) open(link string) tab {
	ctx, closeTab := chromedp.NewContext(chromium.ctx)
	b := tab{r, ctx}
	var reading sync.WaitGroup
	messages := chromedp.Console(ctx)
	reading.Go(func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				r.Errorf("the page: %s", m)
			}
		}
	})
	r.Cleanup(func() { closeTab(); reading.Wait() })
	b.asPhone()
	// Each touch waits for a frame, and animations make frames slow without a graphics card.
	b.prefer("prefers-reduced-motion", "reduce")
	b.follow(link)
	return b
}

// follow opens a link, and waits for no page to load: a player's link leaves the first before it has.
func (b tab) follow(link string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.Navigate, page.NavigateParams{URL: link})
	b.check(err)
}

// load opens a page and waits for it. [chromedp.Navigate] can take an earlier page's load for this one's.
func (b tab) load(address string) {
	b.Helper()
	b.follow(address)
	b.await(fmt.Sprintf("location.href === %q && document.readyState === 'complete'", address))
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func (b tab) asPhone() { b.resize(sizes[0].width, sizes[0].height) }

func (b tab) prefer(feature, value string) {
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	b.check(err)
}

func eval[T any](b tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	b.check(err)
	return value
}

// await waits for a script to be true, through any reload.
func (b tab) await(script string) {
	b.Helper()
	failedBefore := b.Failed()
	defer func() {
		if b.Failed() && !failedBefore {
			shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			b.Logf("the page shows %q", shown)
		}
	}()
	b.until(script, func() bool {
		so, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		return so
	})
}

// holding is a script for the first visible element that matches a selector and holds a text.
func holding(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.checkVisibility() && (e.textContent + e.ariaLabel).includes(%q))", selector, text)
}

func (b tab) see(selector, text string) {
	b.Helper()
	b.await(holding(selector, text))
}

type point struct{ X, Y float64 }

const middleOf = "(e => { const r = e.getBoundingClientRect(); return {X: r.x + r.width / 2, Y: r.y + r.height / 2} })"

func (b tab) touch(kind input.DispatchTouchEventType, at ...point) {
	b.Helper()
	if kind == input.DispatchTouchEventTypeTouchStart {
		b.await("!document.body.classList.contains('settling')")
	}
	points := []*input.TouchPoint{}
	for _, p := range at {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	b.check(err)
}

func (b tab) tapAt(p point) {
	b.touch(input.DispatchTouchEventTypeTouchStart, p)
	b.lift()
}

func (b tab) lift() { b.touch(input.DispatchTouchEventTypeTouchEnd) }

// clickGate lets through one click, and only on the element that a script finds.
const clickGate = `
	window.gate ?? addEventListener('click', event => {
		if (event.pointerType !== 'touch' || !gate.find) return;
		if (!gate.passed && gate.find()?.contains(event.target)) gate.passed = true;
		else event.stopImmediatePropagation(), event.preventDefault();
	}, true);
	window.gate = {find: () => %s}; true`

// tap touches an element until it has had one click. A touch can miss, since an answer may
// move or redraw the element meanwhile, and on a busy machine it can pass for a long press.
func (b tab) tap(selector, text string) {
	b.Helper()
	b.see(selector, text)
	eval[bool](b, fmt.Sprintf(clickGate, holding(selector, text)))
	var touched time.Time
	b.until("a tap on "+selector+" "+text, func() bool {
		if time.Since(touched) > 2*time.Second {
			const aim = "[gate.find()].filter(e => e && !gate.passed).map(e => (e.scrollIntoView({block: 'nearest', inline: 'nearest'}), " + middleOf + "(e)))"
			b.await("!document.querySelector('dialog').getAnimations().length && !document.body.classList.contains('settling')")
			for _, p := range eval[[]point](b, aim) {
				b.tapAt(p)
				touched = time.Now()
			}
		}
		return eval[bool](b, "Boolean(gate.passed)")
	})
}

// trace returns the middles of tiles that spell a word.
func (b tab) trace(word string) []point {
	b.Helper()
	b.see(".tile", "")
	eval[bool](b, "delete window.gate?.find") // tiles are touched without it
	path := pathOver(eval[[]tile](b, tilesScript), word)
	if path == nil {
		b.Fatalf("%s is not on the board", word)
	}
	return path
}

type tile struct {
	At       point
	Text     string
	Row, Col int
}

const tilesScript = "[...document.querySelectorAll('.tile')].map(e => ({At: " + middleOf + "(e), Text: e.textContent, Row: +e.style.gridRowStart, Col: +e.style.gridColumnStart}))"

func pathOver(tiles []tile, word string) []point {
	var extend func(path []point, last tile, rest string) []point
	extend = func(path []point, last tile, rest string) []point {
		if rest == "" {
			return path
		}
		for _, t := range tiles {
			near := len(path) == 0 || max(t.Row-last.Row, last.Row-t.Row, t.Col-last.Col, last.Col-t.Col) == 1
			if after, fits := strings.CutPrefix(rest, t.Text); fits && near && !slices.Contains(path, t.At) {
				if whole := extend(append(slices.Clip(path), t.At), t, after); whole != nil {
					return whole
				}
			}
		}
		return nil
	}
	return extend(nil, tile{}, strings.ToUpper(word))
}

// hold drags through some points, and keeps the finger down.
func (b tab) hold(path []point) {
	b.touch(input.DispatchTouchEventTypeTouchStart, path[0])
	for _, p := range path[1:] {
		b.touch(input.DispatchTouchEventTypeTouchMove, p)
	}
}

func (b tab) drag(word string) {
	b.hold(b.trace(word))
	b.lift()
}

// enter taps a word on the page's keyboard.
func (b tab) enter(word string) {
	for _, letter := range strings.ToUpper(word) {
		b.tap(".key:not(.wide)", string(letter))
	}
	b.see(".next", strings.ToUpper(word))
	b.tap(".key.enter", "")
}

func (b tab) wantNoScrolling() {
	b.Helper()
	if eval[bool](b, "[document.documentElement, document.querySelector('main')].some(e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)") {
		b.Error("the page scrolls")
	}
}

// sizes are the screens that the page is made for.
var sizes = []struct {
	name          string
	width, height int64
}{{"portrait", 360, 640}, {"landscape", 640, 360}, {"desktop", 1200, 760}}

func (b tab) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// shoot saves the state in light and dark, if the flag asks for that.
func (b tab) shoot(state string, inAllSizes bool) {
	if *screenshots == "" {
		return
	}
	for i, size := range sizes {
		if i > 0 && !inAllSizes {
			return
		} else if i > 0 {
			b.resize(size.width, size.height)
		}
		for _, scheme := range []string{"dark", "light"} {
			b.prefer("prefers-color-scheme", scheme)
			b.await("!document.getAnimations().length")
			b.await("(document.querySelectorAll('img').forEach(e => e.loading = 'eager'), [...document.images].every(e => e.complete))")
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			b.check(err)
			b.check(os.WriteFile(filepath.Join(*screenshots, state+"-"+size.name+"-"+scheme+".png"), picture, 0o644))
		}
	}
	b.asPhone()
}
