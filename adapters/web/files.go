package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

//go:embed entrance.html touchboard.html page
var files embed.FS

var board = template.Must(template.New("touchboard.html").Funcs(template.FuncMap{"modules": modules}).ParseFS(files, "touchboard.html"))

var importLine = regexp.MustCompile(`(?m)^import .*'\./([\w.]+)';`)

// imports lists what each of the page's scripts imports.
var imports = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	scripts, _ := fs.Glob(files, "page/*.js") // fails only for a bad pattern
	for _, script := range scripts {
		source, _ := files.ReadFile(script)
		all[path.Base(script)] = each(importLine.FindAllStringSubmatch(string(source), -1), func(match []string) string { return match[1] })
	}
	return all
})

// modules returns a script and all that it needs. The page names them all, so that a browser fetches
// them at once and not level by level. Safari 16 has no modulepreload.
func modules(entry string) []string {
	names := []string{entry}
	for i := 0; i < len(names); i++ {
		for _, name := range imports()[names[i]] {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// contentTypes are fixed, since Windows's registry may have others.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg",
	".webmanifest": "application/manifest+json",
}

// serveBoard words the little that may be shown before the page knows its player.
func (s *Server) serveBoard(w http.ResponseWriter, r *http.Request) {
	startHTML(w, http.StatusOK)
	_ = board.Execute(w, s.pageText(r, "")) // fails only if the client has gone
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	content, _ := files.ReadFile("page/" + name) // it is nil if there is no such file
	s.serveContent(w, r, name, content)
}

func (s *Server) serveContent(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	kind := contentTypes[path.Ext(name)]
	if content == nil || kind == "" {
		s.refuse(w, r, http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))(w, r)
}
