package web

import (
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestFirstLoadIsSmallAndFlat(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	page := r.visit(r.onDiscord(1, "Ann").link("/daily hunt"))
	html := r.send(http.MethodGet, "/board", "").body
	size := len(r.send(http.MethodGet, "/", "").body + html + page.ask("start", question{}).body + page.look().body)
	for _, file := range regexp.MustCompile(`"(page/[^"]+)"`).FindAllStringSubmatch(html, -1) {
		sent, whole := r.send(http.MethodGet, "/"+file[1], "", "Accept-Encoding", "gzip"), r.send(http.MethodGet, "/"+file[1], "")
		size += len(sent.body)
		if sent.status != http.StatusOK || strings.HasSuffix(file[1], "app.js") && len(sent.body) > len(whole.body)/2 {
			t.Errorf("%s gave %d, with %d bytes of %d", file[1], sent.status, len(sent.body), len(whole.body))
		}
		for _, needed := range regexp.MustCompile(`from '\./(.+)';\n`).FindAllStringSubmatch(whole.body, -1) {
			r.wantIn(html, "page/"+needed[1])
		}
	}
	if t.Logf("the first load is %d bytes", size); size > 100_000 {
		t.Error("that is over 100 kB")
	}
}

func TestManifestHasItsIcons(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	var manifest struct{ Icons []struct{ Src, Sizes string } }
	r.check(json.Unmarshal([]byte(r.send(http.MethodGet, "/page/app.webmanifest", "").body), &manifest))
	if len(manifest.Icons) != 3 {
		t.Errorf("the icons are %v", manifest.Icons)
	}
	for _, icon := range manifest.Icons {
		picture, err := png.Decode(strings.NewReader(r.send(http.MethodGet, "/page/"+icon.Src, "").body))
		r.check(err)
		if size := picture.Bounds().Size(); fmt.Sprintf("%dx%d", size.X, size.Y) != icon.Sizes {
			t.Errorf("%s is %v", icon.Src, size)
		}
	}
}
