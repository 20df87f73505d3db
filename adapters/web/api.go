package web

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

const maxBody = 4 << 10

// No finger traces ten words a second. The burst takes the moves that were kept during an outage.
const requestsPerSecond, requestBurst = 10, 100

// allowance is counted for each route, so that watching uses up no move.
type allowance struct {
	user  chat.ID
	route string
}

const pressRoute = "POST /api/press"

// allowanceOf counts a solver as a press, since its route takes any command.
func allowanceOf(v chat.Visitor, r *http.Request) allowance {
	if r.Pattern == solveRoute {
		return allowance{v.User, pressRoute}
	}
	return allowance{v.User, r.Pattern}
}

// question is the body of each request to the API.
type question struct {
	// Round is what to watch.
	Round string `json:"round"`
	// Command is what was pressed. ID is the same each time that the page sends that press.
	Command string `json:"command"`
	ID      string `json:"id"`
}

// answer is the body of each reply from the API.
type answer struct {
	Blocks []block `json:"blocks,omitempty"`
	Play   *play   `json:"play,omitempty"`
	// OpensForm is that of a [chat.Reply].
	OpensForm bool `json:"opensForm,omitempty"`
	// Secret is that of the link to go on with, after the player has chosen a club.
	Secret string `json:"secret,omitempty"`
	// Notice and TooLate are those of a [chat.Play].
	Notice  []block `json:"notice,omitempty"`
	TooLate bool    `json:"tooLate,omitempty"`
	// Language is that of the answer. When it changes, the page asks start for the new wording.
	Language string `json:"language,omitempty"`
	// The rest answers start. A bad link gets Labels too.
	Labels map[string]string `json:"labels,omitempty"`
	Menu   []button          `json:"menu,omitempty"`
	Round  string            `json:"round,omitempty"`
	Player string            `json:"player,omitempty"`
	Name   string            `json:"name,omitempty"`
	Chat   string            `json:"chat,omitempty"`

	staleAt time.Time // for a stream
}

type endpoint func(context.Context, chat.Visitor, question) (status int, _ answer)

// signedIn lets through the holder of a good link. The secret comes in a header and
// never in a cookie, so no other site can have a browser send it.
func (s *Server) signedIn(next endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		status, a := s.admit(w, r, next)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(a) // fails only if the client has gone
	}
}

func (s *Server) admit(w http.ResponseWriter, r *http.Request, next endpoint) (int, answer) {
	ctx := r.Context()
	visitor, err := s.bot.ReadLink(ctx, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	switch {
	case errors.Is(err, chat.ErrBadLink):
		text := s.pageText(r, visitor.Group)
		return http.StatusUnauthorized, answer{Language: text.Language, Labels: text.Labels, Blocks: new(encoder).blocks([]chat.Block{text.BadLink})}
	case err != nil:
		return http.StatusServiceUnavailable, answer{}
	case !s.rates.Allow(allowanceOf(visitor, r), s.limits.now()):
		w.Header().Set("Retry-After", "1")
		return http.StatusTooManyRequests, answer{}
	}
	var q question
	err = json.NewDecoder(http.MaxBytesReader(w, r.Body, bodyLimit(r))).Decode(&q)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return http.StatusRequestEntityTooLarge, answer{}
	} else if err != nil || strings.ContainsRune(q.Round+q.Command, 0) { // PostgreSQL takes no NUL
		return http.StatusBadRequest, answer{}
	}
	// A move that has arrived is made, even if its connection drops.
	return next(context.WithoutCancel(ctx), visitor, q)
}

func (s *Server) start(ctx context.Context, v chat.Visitor, _ question) (int, answer) {
	text := s.bot.PageText(ctx, v.Group)
	return http.StatusOK, answer{
		Language: text.Language, Labels: text.Labels, Menu: new(encoder).buttons(text.Menu), Round: v.Round,
		Player: playerKey(v), Name: s.bot.Names(ctx, v.Group, []chat.ID{v.User})[v.User], Chat: chatAddress(v),
	}
}

func (s *Server) watch(ctx context.Context, v chat.Visitor, q question) (int, answer) {
	return s.ask(ctx, v, chat.Request{Source: chat.Watching, Text: q.Round})
}

func (s *Server) press(ctx context.Context, v chat.Visitor, q question) (int, answer) {
	if q.ID == "" {
		return http.StatusBadRequest, answer{}
	}
	// With the player in it, nobody can use up another's event.
	r := chat.Request{Source: chat.Pressed, Event: fmt.Sprintf("page-%.16x", sha256.Sum256([]byte(string(v.User)+" "+q.ID)))}
	r.Command, r.Text = chat.SplitCommand(q.Command)
	return s.ask(ctx, v, r)
}

func (s *Server) ask(ctx context.Context, v chat.Visitor, r chat.Request) (int, answer) {
	r.Group, r.Channel, r.User = v.Group, v.Channel, v.User
	reply := s.bot.HandlePage(ctx, r)
	if reply.Chosen != nil {
		secret, err := s.bot.SignLink(ctx, v.MovedTo(*reply.Chosen))
		if err != nil {
			return http.StatusServiceUnavailable, answer{}
		}
		return http.StatusOK, answer{Secret: secret}
	}
	e := encoder{forms: s.formsIn(reply.Language)}
	a := answer{Blocks: e.blocks(reply.Blocks), Play: e.play(reply.Play), OpensForm: reply.OpensForm, Language: reply.Language, staleAt: reply.StaleAt}
	if p := reply.Play; p != nil {
		a.Notice, a.TooLate = e.blocks(p.Notice), p.TooLate
	}
	e.name(func(users []chat.ID) map[chat.ID]string { return s.bot.Names(ctx, v.Group, users) })
	if reply.Unanswered {
		return http.StatusServiceUnavailable, a
	}
	return http.StatusOK, a
}
