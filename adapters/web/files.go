package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"time"
)

//go:embed touchboard.html page
var files embed.FS

var board = template.Must(template.ParseFS(files, "touchboard.html"))

// contentTypes are fixed, since Windows's registry may have others.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg",
}

// serveBoard words the little that may be shown before the page knows its player.
func (s *Server) serveBoard(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = board.Execute(w, s.bot.PageText(r.Context(), "")) // fails only if the client has gone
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
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
