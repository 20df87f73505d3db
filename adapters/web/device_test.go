package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// leaveBy clicks a button that reloads the page, which [tab.tap] does not survive.
func (b tab) leaveBy(selector, text string) {
	b.see(selector, text)
	eval[bool](b, "setTimeout(() => "+holding(selector, text)+".click()), true")
}

func TestGoodLinkStaysOnTheDeviceUntilSigningOut(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	ann, _, _ := r.inChannel("discord", 0)
	link := ann.link("/daily hunt")
	first := r.open(link)
	first.see(".tile", "")
	b := r.open(eval[string](first, "location.href"))
	b.see("#account button", "Playing as Ann")

	ann.say("/wordbot-admin set language de")
	b.see("#account button", "Du spielst als Ann")
	for _, bad := range []string{link[:len(link)-4], strings.Replace(link, "#", "%23", 1)} {
		b.follow(bad)
		b.see(".card", "Für einen neuen")
		b.shoot("bad-link-with-a-good-one", false)
		b.leaveBy("button", "Weiter als Ann")
		b.see("#account button", "Ann")
	}
	if strings.Contains(r.logged(), r.visit(link).secret[:20]) {
		t.Error("the log has the secret")
	}

	r.cutPresses()
	first.do(chromedp.KeyEvent("line" + kb.Enter))
	b.await(keptMoves + " === 1")
	b.tap("#account button", "")
	b.shoot("account", true)
	b.leaveBy("dialog button", "Abmelden")
	for _, each := range []tab{b, first} {
		each.see(".card", "kein Link")
		each.await("!/link:|move:/.test(Object.keys(localStorage))")
	}
}

func TestLinksOfBothPlatformsOpenAPuzzleAndExpire(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	for chat, ann := range map[string]player{"discord.com/channels/": r.onDiscord(1, "Ann"), "slack.com/app_redirect": r.onSlack()} {
		b := r.open(ann.link("/daily ladder"))
		b.see(".keyboard", "")
		r.skip(24 * time.Hour)
		b.do(chromedp.KeyEvent("word" + kb.Enter))
		b.see(".card", "This link has expired")
		b.see(".card", "Your unsent moves are kept")
		b.see("a[href*='"+chat+"']", "Open the chat")
		b.shoot("expired", true)

		b.do(chromedp.SendKeys(".paste input", ann.link("/daily hunt")+kb.Enter))
		b.see(".tile", "")
		b.see("#uncounted", "WORD")
		b.close()
	}
}

func TestUnknownLinkIsRefusedInTheRequestsLanguage(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	r.wantIn(visit{r, "cut"}.ask("start", question{}, "Accept-Language", "nl-BE, en;q=0.5").body, "Deze link is verlopen")
	expired := r.visit(r.onDiscord(1, "Ann").link("/daily"))
	r.skip(24 * time.Hour)
	r.wantIn(expired.ask("start", question{}, "Accept-Language", "nl").body, "This link has expired")
	r.wantIn(r.send(http.MethodGet, "/board", "", "Accept-Language", "nl").body, `lang="nl"`)
}
