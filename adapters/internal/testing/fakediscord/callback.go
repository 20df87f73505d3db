package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// Callback types.
const replyNow, replyLater, updateLater, updateNow, suggest, openForm, launch = 4, 5, 6, 7, 8, 9, 12

func (s *Server) callback(c *call) response {
	x := s.exchanges[c.PathValue("token")]
	switch {
	case x != nil && x.responded.Load():
		// No violation: a bot that lost the answer to its first try cannot know.
		return failure(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case x == nil || x.id != c.PathValue("id") || !x.patient && time.Since(x.sent) > firstResponseTime:
		if x != nil && x.heldUp {
			s.stats.Expired++
		} else {
			s.Violate("a first response came too late, or for no interaction")
		}
		return failure(http.StatusNotFound, 10062, "Unknown interaction")
	}
	var body struct {
		Type int
		Data json.RawMessage
	}
	if err := c.decode(&body); err != nil {
		return s.invalid(c, err)
	}
	answer, err := x.firstResponse(body.Type, body.Data, c.uploads)
	if answer.Launched && s.app.Flags&embedded == 0 {
		err = errors.New("the application has no Activity to launch")
	}
	if err != nil {
		return s.invalid(c, err)
	}
	answer.ID = s.newID()
	if answer.Replaced {
		answer.ID, answer.Private = x.source.ID, x.source.Private
	}
	x.original = Answer{Message: Message{ID: answer.ID, Private: answer.Private}, Replaced: answer.Replaced, Deferred: answer.Deferred}
	x.loading = body.Type == replyLater
	x.responded.Store(true)
	if answer.Deferred {
		s.stats.Deferred++
	} else {
		x.update(answer)
		x.deliver(answer)
	}
	return noContent()
}

func (x *Exchange) firstResponse(kind int, data json.RawMessage, uploads uploads) (a Answer, err error) {
	a.Replaced = kind == updateNow || kind == updateLater
	a.Deferred = kind == replyLater || kind == updateLater
	var p payload
	switch {
	case a.Replaced && x.source == nil, (kind == suggest) != (x.kind == askedCompletion), kind == openForm && x.kind == submittedForm:
		err = fmt.Errorf("callback type %d cannot answer interaction type %d", kind, x.kind)
	case kind == replyNow, kind == updateNow:
		if err = json.Unmarshal(data, &p); err == nil {
			a.Message, err = p.message(uploads, false)
		}
	case kind == replyLater:
		err = json.Unmarshal(data, &p)
		a.Private = p.Flags&flagEphemeral != 0
	case kind == suggest:
		a.Suggestions, err = readSuggestions(data)
	case kind == openForm:
		a.Form, err = readForm(data, x.source)
	case kind == launch:
		a.Launched = true
	case kind != updateLater:
		err = fmt.Errorf("there is no callback type %d", kind)
	}
	return a, err
}

func readSuggestions(data json.RawMessage) (values []string, err error) {
	var list struct {
		Choices []struct{ Name, Value string }
	}
	var c check.List
	c.Require(json.Unmarshal(data, &list) == nil && list.Choices != nil, "choices is not a list")
	c.Count("choices", len(list.Choices), 0, 25)
	for _, choice := range list.Choices {
		c.Length("a choice's name", choice.Name, 1, 100)
		c.Length("a choice's value", choice.Value, 1, 100)
		values = append(values, choice.Value)
	}
	return values, c.Err()
}

// update changes the channel's history if an answer replaces a message in it.
func (x *Exchange) update(a Answer) {
	if !a.Replaced {
		return
	}
	if m := x.channel.message(a.ID); m != nil {
		a.Edits = m.Edits + 1
		m.Message, m.content = a.Message, a.Text
	}
}

// afterCallback serves a follow-up, or an edit of the original response.
func (s *Server) afterCallback(c *call) response {
	x := s.exchanges[c.PathValue("token")]
	if x == nil || !x.responded.Load() {
		return failure(http.StatusNotFound, 10015, "Unknown Webhook")
	}
	var p payload
	if err := c.decode(&p); err != nil {
		return s.invalid(c, err)
	}
	m, err := p.message(c.uploads, false)
	if err != nil {
		return s.invalid(c, err)
	}
	answer := Answer{Message: m, Deferred: x.original.Deferred}
	answer.ID = s.newID()
	// A follow-up that finds a placeholder fills it, and takes on its privacy.
	if c.Method == http.MethodPatch || x.loading {
		answer.ID, answer.Private, answer.Replaced = x.original.ID, x.original.Private, x.original.Replaced
	}
	if c.Method == http.MethodPost {
		s.stats.FollowUps++
	}
	x.loading = false
	x.update(answer)
	x.deliver(answer)
	return ok(object{"id": answer.ID})
}
