package trial

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"sync/atomic"

	"github.com/wordbot/wordbot/bot/chat"
)

// pagePlayer is a browser with a page open. It has connections of its own.
type pagePlayer struct {
	pageStream
	client                *http.Client
	origin, secret, round string
	moves                 int
	// requests counts those since the page opened.
	requests atomic.Int64
}

type pageQuestion struct {
	ID, Command, Round string
	Mark               int
}

var pageSecret = regexp.MustCompile(`http://[\w.:]+/#([\w-]+)`)

// openPage returns once the link's round has been pushed.
func openPage(r *run, origin, secret string) *pagePlayer {
	p := &pagePlayer{client: &http.Client{Transport: &http.Transport{}, Timeout: patience}, origin: origin, secret: secret}
	var started struct{ Round string }
	if reply, _ := p.ask(r.ctx, "start", pageQuestion{}); json.Unmarshal([]byte(reply.text), &started) != nil {
		r.fail("a page's start got %q", reply.text)
	}
	p.round, p.changed = started.Round, make(chan struct{})
	p.requests.Store(0)
	go p.follow(r.ctx)
	if p.await(r.ctx, func(shown []byte) bool { return shown != nil }) == nil {
		r.fail("a page was pushed nothing")
	}
	return p
}

func (p *pagePlayer) question(word string) pageQuestion {
	p.moves++
	return pageQuestion{ID: strconv.Itoa(p.moves), Command: "/guess " + p.round + " " + word}
}

// guess plays a word, which must be accepted.
func (p *pagePlayer) guess(ctx context.Context, word string) command {
	q := p.question(word)
	return command{line: q.Command, isRight: acceptsMove, send: func() (answer, outcome) {
		defer p.look()
		return p.ask(ctx, "press", q)
	}}
}

func acceptsMove(a answer) bool {
	var shown struct {
		Play struct {
			Verdicts []struct{ Kind chat.VerdictKind }
		}
	}
	if json.Unmarshal([]byte(a.text), &shown) != nil || len(shown.Play.Verdicts) != 1 {
		return false
	}
	kind := shown.Play.Verdicts[0].Kind
	return kind == chat.VerdictAccepted || kind == chat.VerdictBonus
}

func (p *pagePlayer) ask(ctx context.Context, route string, q pageQuestion) (answer, outcome) {
	p.requests.Add(1)
	body, _ := json.Marshal(q) // only plain values
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, p.origin+"/api/"+route, bytes.NewReader(body))
	if err != nil {
		return answer{text: err.Error()}, unanswered
	}
	call.Header.Set("Authorization", "Bearer "+p.secret)
	response, err := p.client.Do(call)
	if err != nil {
		return answer{text: err.Error()}, unanswered
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode == http.StatusServiceUnavailable:
		return answer{text: response.Status}, busy
	case err != nil || response.StatusCode != http.StatusOK:
		return answer{text: response.Status}, unanswered
	}
	reply := answer{text: string(text)}
	return reply, reply.outcome()
}
