package trial

import (
	"encoding/json"
	"net/http"
)

// findOnPage follows a position's link, and plays the week's words there. Chat must show each of them.
func (s *scenario) findOnPage(r *run, opened answer, words []string) {
	link := pageSecret.FindStringSubmatch(opened.text)
	if link == nil {
		r.fail("there is no link in %q", opened.text)
	}
	p := &pagePlayer{client: &http.Client{Transport: r.site.transport, Timeout: patience}, origin: r.site.url, secret: link[1]}
	for ; p.round == ""; r.sleep(retryEvery) {
		var started struct{ Round string }
		if reply, result := p.ask(r.ctx, "start", pageQuestion{}); result == answered && json.Unmarshal([]byte(reply.text), &started) == nil {
			p.round = started.Round
		}
	}
	for i, word := range words {
		reply, doubted := s.move(r, s.random, word, func() (answer, outcome) { return p.ask(r.ctx, "press", p.question(word)) })
		if acceptsMove(reply) {
			reply.text = tick(word)
		}
		s.count(r, word, reply, doubted)
		r.must(showsWords(s.ask(r, "/daily theme", weeklyTheme), foundShown, words[:i+1]))
	}
	s.done.add("weekly themes on the page")
}
