package web

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

// standIn is Discord's client and its proxy, on loopback, with a Chromium that takes them for the real ones and reaches nothing else.
type standIn struct {
	*rig
	routes  *http.ServeMux
	browser context.Context
}

func startStandIn(t *testing.T) standIn {
	needChromium(t)
	s := standIn{rig: start(t, withActivity), routes: http.NewServeMux()}
	target, err := url.Parse(s.url)
	s.check(err)
	s.routes.Handle(frameHost+"/", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }, FlushInterval: -1,
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	s.routes.Handle("/", http.FileServer(http.Dir("testdata/discord")))
	s.routes.HandleFunc("discord.com/code", func(w http.ResponseWriter, r *http.Request) {
		user, _ := strconv.Atoi(r.FormValue("user"))
		_, _ = io.WriteString(w, s.discord.Authorize(fakediscord.Actor{User: user}))
	})
	server := httptest.NewTLSServer(s.routes)
	t.Cleanup(server.Close)

	path, err := exec.LookPath("chromium")
	s.check(err)
	names := fmt.Sprintf("MAP discord.com %[1]s, MAP other.example %[1]s, MAP %[2]s %[1]s, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", server.Listener.Addr(), frameHost)
	// A frame is easiest to drive in its parent's process.
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.NoSandbox, chromedp.Flag("host-resolver-rules", names), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("ignore-certificate-errors", true), chromedp.Flag("disable-site-isolation-trials", true), chromedp.WSURLReadTimeout(patience))...)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(func() { stop(); stopAllocator() })
	s.browser = browser
	s.check(chromedp.Do(browser))
	return s
}

// framedTab is a tab whose whole window is a frame.
type framedTab struct{ tab }

// open shows a client, such as "discord.com/client.html?", that frames a path for a user.
func (s standIn) open(client string, a fakediscord.Actor, path, platform string) framedTab {
	ctx, closeTab := chromedp.NewContext(s.browser)
	var reading sync.WaitGroup
	messages := chromedp.Console(ctx)
	reading.Go(func() {
		for m, err := range messages {
			if err == nil && m.IsException() {
				s.Errorf("the page: %s", m)
			}
		}
	})
	s.Cleanup(func() { closeTab(); reading.Wait() })
	b := framedTab{tab{rig: s.rig, ctx: ctx}}
	b.asPhone()
	b.prefer("prefers-reduced-motion", "reduce")
	frame := fmt.Sprintf("https://%s%s?frame_id=f&instance_id=%s&platform=%s", frameHost, path, s.discord.EnterActivity(a), platform)
	b.follow(fmt.Sprintf("https://%s&user=%d&frame=%s", client, a.User, url.QueryEscape(frame)))
	b.await("window.loaded")
	return b
}

func inFrame[T any](b framedTab, script string) T {
	b.Helper()
	tree, err := chromedp.Call(b.ctx, page.GetFrameTree, cdp.Empty{})
	b.check(err)
	world, err := chromedp.Call(b.ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: tree.FrameTree.ChildFrames[0].Frame.ID, WorldName: "test"})
	b.check(err)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, func(p *runtime.EvaluateParams) { p.ContextID = world.ExecutionContextID }))
	b.check(err)
	return value
}

func (b framedTab) see(selector, text string) {
	b.Helper()
	defer func() {
		if b.Failed() {
			b.Logf("the frame shows %q", inFrame[string](b, "document.body.innerText"))
		}
	}()
	b.until(selector+" "+text, func() bool { return inFrame[bool](b, "Boolean("+holding(selector, text)+")") })
}

// tap touches an element until it has gone.
func (b framedTab) tap(selector, text string) {
	b.Helper()
	b.see(selector, text)
	b.until(selector+" to go", func() bool {
		points := inFrame[[]point](b, "["+holding(selector, text)+"].filter(Boolean).map("+middleOf+")")
		for _, p := range points {
			b.tapAt(p)
			time.Sleep(time.Second) // fewer touches, on a machine that is slow to answer them
		}
		return len(points) == 0
	})
}

func (b framedTab) play(word string) {
	b.Helper()
	b.see(".tile, .key", "")
	inFrame[bool](b, "document.querySelector('dialog[open]')?.close(), focus(), true")
	b.do(chromedp.KeyEvent(word + kb.Enter))
}

const discordClient = "discord.com/client.html?"

func TestTwoPlayersInTheActivity(t *testing.T) {
	s := startStandIn(t)
	ann, bo := s.onDiscord(1, "Ann"), fakediscord.Actor{User: 2, Nick: "Bo"}
	s.pressPlay(annAsAdmin, s.morningPost(annAsAdmin), "Play the hunt")
	anns, word := s.open(discordClient, annAsAdmin, "/", "desktop"), s.answers(ann.group).Hunt.Words[0]
	anns.play(word)
	s.until("the chat to have the word", func() bool { return strings.Contains(ann.say("/daily hunt"), strings.ToUpper(word)) })
	anns.shoot("activity", true)

	// Bo comes by the launcher, on the same device, and has never typed a command.
	s.stopClock()
	s.skip(10 * time.Second) // Ann may have used up her commands while waiting
	ann.say("/play hunt " + shapedBoard)
	s.until("the countdown", func() bool { return len(s.discord.Messages(bo)) > 1 })
	s.skip(10 * time.Second)
	s.until("the puzzle", func() bool {
		s.bot.Flush(t.Context(), "discord")
		return strings.Contains(ann.say("/play"), "left.")
	})
	bos := s.open(discordClient+"&declines", bo, "/.proxy/", "mobile")
	bos.see("#refusal", "has not confirmed")
	bos.shoot("activity-declined", true)
	eval[bool](bos.tab, "consents = true")
	bos.tap("button", "Try again")
	bos.tap("button", "Join")
	bos.play("line")
	bos.see("main", "LINE")
	s.visit(ann.link("/play")).guess("some")
	ann.say("/play stop")
	s.until("the result", func() bool {
		s.bot.Flush(t.Context(), "discord")
		return strings.Contains(ann.posts(), "Bo")
	})
	bos.see("main", "Ann")

	if text := inFrame[string](bos, "document.body.textContent + [...document.querySelectorAll('[aria-label]')].map(e => e.ariaLabel)"); strings.Contains(text, "Sign out") {
		t.Errorf("the frame offers %s", text)
	}
	kept := inFrame[string](bos, "JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie, location.hash, history.state])")
	for _, piece := range regexp.MustCompile(`[\w-]{20,}`).FindAllString(kept, -1) {
		if visitor, _ := s.bot.ReadLink(t.Context(), piece); visitor != (chat.Visitor{}) || strings.HasPrefix(piece, fakediscord.UserTokenPrefix) {
			t.Errorf("the device keeps %s", kept)
		}
	}

	if other := s.open("other.example/client.html?", bo, "/", "desktop"); inFrame[string](other, "location.host") == frameHost {
		t.Error("another site can frame the Activity")
	}
}

func TestTheActivitySendsWhatDiscordsSDKDoes(t *testing.T) {
	sdk := npmPackage(t, "@discord/embedded-app-sdk")
	s := startStandIn(t)
	s.routes.Handle(frameHost+"/sdk/", http.StripPrefix("/sdk", http.FileServer(http.Dir(filepath.Join(sdk, "output")))))
	s.routes.Handle(frameHost+"/sdk.html", http.FileServer(http.Dir("testdata/discord")))
	varying := regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|` + fakediscord.UserTokenPrefix + `\w+`)
	sent := func(b framedTab) string {
		b.await("received.length >= 4")
		return varying.ReplaceAllString(eval[string](b.tab, "JSON.stringify(received)"), "…")
	}
	for _, platform := range []string{"desktop", "mobile&mobile_app_version=249.1", "mobile&mobile_app_version=250.0"} {
		own := s.open(discordClient, annAsAdmin, "/", platform)
		own.await("received.length >= 3")
		inFrame[bool](own, "document.body.appendChild(Object.assign(document.createElement('a'), {href: 'https://example.com/word'})).click(), true")
		if got, want := sent(own), sent(s.open(discordClient, annAsAdmin, "/sdk.html", platform)); got != want {
			t.Errorf("on %s the page sent\n%s\nand the SDK\n%s", platform, got, want)
		}
	}
}
