package web

import (
	"net/http"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/bot/text"
)

// maxDrawing leaves processors for moves.
const maxDrawing = 2

// servePicture draws the block that is sealed in the address.
func (s *Server) servePicture(w http.ResponseWriter, r *http.Request) {
	language, b, ok := picture.AtAddress(s.bot, r.PathValue("file"))
	if !ok {
		s.refuse(w, r, http.StatusNotFound)
		return
	}
	if !s.rates.Allow(allowance{route: r.URL.Path}, s.limits.now()) {
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	select {
	case s.drawing <- struct{}{}:
	case <-r.Context().Done():
		return
	}
	drawn, ok := picture.Draw(text.In(language), b)
	<-s.drawing
	if !ok {
		s.refuse(w, r, http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	_, _ = w.Write(drawn.PNG) // fails only if the client has gone
}
