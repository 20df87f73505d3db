package web

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var publicPaths = []string{"/", "/privacy", "/terms", "/support"}

func TestPublicPagesAreWholeInEveryLanguage(t *testing.T) {
	t.Parallel()
	s := start(t, setup{}).site(nil)
	address := regexp.MustCompile(`(?:src|href)="([^"]*)"`)
	linked := map[string]bool{}
	for _, code := range languages {
		for _, path := range publicPaths {
			got := s.get(path, "Accept-Language", code)
			if page := got.Body.String(); !strings.Contains(page, `<html lang="`+code) || !strings.HasSuffix(page, "</html>\n") || got.Header().Get("X-Robots-Tag") != "" {
				t.Errorf("%s in %s gave %v %s", path, code, got.Header(), page)
			}
			for _, match := range address.FindAllStringSubmatch(got.Body.String(), -1) {
				linked[match[1]] = true
			}
		}
	}
	for link := range linked {
		path, isOwn := strings.CutPrefix(link, "/games")
		if got := s.get(path); !isOwn || got.Code >= http.StatusBadRequest || got.Body.Len() == 0 {
			t.Errorf("%s gave %d", link, got.Code)
		}
	}
	if s.get("/board").Header().Get("X-Robots-Tag") != "noindex" || s.get("?lang=de").Header().Get("Location") != "/games/?lang=de" {
		t.Error("the board may be indexed, or the public URL itself leads nowhere")
	}
}

func TestVisitorsLanguage(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	s := r.site(nil)
	for _, c := range [][3]string{
		{"", "", "en"}, {"", "de-CH,en;q=0.5", "de"}, {"", "en;q=0.2,pt-BR", "pt"}, {"", "ja,fr;q=0.1", "fr"}, {"", "ja", "en"}, {"", ";;q=x", "en"},
		{"?lang=nl", "de", "nl"}, {"?lang=<b>", "it", "it"},
	} {
		r.wantIn(s.get("/terms"+c[0], "Accept-Language", c[1]).Body.String(), `<html lang="`+c[2]+`"`)
	}
	r.wantIn(s.get("/?lang=nl").Body.String(), "/games/privacy?lang=nl", "/games/slack/install?lang=nl")
}

func TestPagesFollowTheSettings(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	for _, c := range []struct {
		change           func(*Options)
		path, has, lacks string
	}{
		{func(o *Options) { o.Slack = nil }, "/", "/discord/install", "/slack/install"},
		{func(o *Options) { o.Discord = nil }, "/", "/slack/install", "/discord/install"},
		{func(o *Options) { o.Slack, o.Discord = nil, nil }, "/", "cannot be added", "/install"},
		{nil, "/support", "ask the admin", "mailto:"},
		{func(o *Options) { o.Contact = "help@words.example" }, "/privacy", `href="mailto:help@words.example"`, "ask the admin"},
		{func(o *Options) { o.Contact = "https://words.example/<b>" }, "/terms", `href="https://words.example/`, "<b>"},
	} {
		if page := r.site(c.change).get(c.path).Body.String(); !strings.Contains(page, c.has) || strings.Contains(page, c.lacks) {
			t.Errorf("want %q and no %q in %s", c.has, c.lacks, page)
		}
	}
}

// readFolder reads a folder of files, which are given as names and contents.
func readFolder(t *testing.T, files map[string]string) (OwnPages, error) {
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return ReadOwnPages(folder)
}

func (r *rig) siteWithOwnPages(t *testing.T) site {
	own, err := readFolder(t, map[string]string{
		"terms.html":    `<h1 style="color: rgb(1, 2, 3)">Our terms</h1><img src="logo.svg">`,
		"terms.de.html": "<!DOCTYPE html><style>h1 { color: rgb(4, 5, 6) }</style><h1>Unsere Regeln</h1>",
		"logo.svg":      `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`,
		".DS_Store":     "",
	})
	r.check(err)
	return r.site(func(o *Options) { o.OwnPages = own })
}

func TestOperatorReplacesAPage(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	s := r.siteWithOwnPages(t)
	for path, want := range map[string]string{"/terms?lang=fr": "Our terms", "/terms?lang=de": "Unsere Regeln", "/privacy": "14 days", "/logo.svg": "<svg"} {
		r.wantIn(s.get(path).Body.String(), want)
	}
	for _, c := range [][3]string{
		{"logo.png", "x", "has no privacy.html"}, {"privacy.md", "x", "privacy.md is not"}, {"privcy.html", "x", "privcy.html is not"},
		{"terms.xx.html", "x", "none of the languages"}, {"terms.html", "\n", "is empty"}, {"terms.html", "\xe4", "UTF-8"},
		{"terms.html", "<script></script>", "a script"}, {"terms.html", `<img src="https://other.example/a.png">`, "another site"},
	} {
		if _, err := readFolder(t, map[string]string{c[0]: c[1]}); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q gave %v", c, err)
		}
	}
}

func TestPublicPagesInABrowser(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	server := httptest.NewServer(r.site(func(o *Options) { o.Contact = "help@words.example" }).handler)
	defer server.Close()
	b := r.open("about:blank")
	for _, code := range languages {
		for _, path := range append([]string{"/slack/oauth"}, publicPaths...) {
			b.load(server.URL + "/games" + path + "?lang=" + code)
			if eval[bool](b, "document.documentElement.scrollWidth > 360") {
				t.Errorf("%s in %s is too wide", path, code)
			}
			if code == "en" || code == "de" {
				b.shoot("public-"+code+strings.ReplaceAll(path, "/", "-"), true)
			}
		}
	}

	own := httptest.NewServer(r.siteWithOwnPages(t).handler)
	defer own.Close()
	b.load(own.URL + "/games/terms?lang=en")
	b.await("getComputedStyle(document.querySelector('h1')).color === 'rgb(1, 2, 3)' && document.images[0].naturalWidth === 9")
	b.load(own.URL + "/games/terms?lang=de")
	b.await("getComputedStyle(document.querySelector('h1')).color === 'rgb(4, 5, 6)'")

	b.follow(server.URL + "/games/" + boardSecret.FindString(r.onDiscord(1, "Ann").link("/daily ladder")))
	b.see(".keyboard", "")

	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.check(err)
	b.load(server.URL + "/games/?lang=en")
	b.see("a.button", "Add to Slack")
}

var boardSecret = regexp.MustCompile(`#.*`)
