package fakediscord

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

const paragraphStyle = 2

// Form is an open modal.
type Form struct {
	Title, Label string
	// Text is what it shows above the input, in Discord's markdown.
	Text        string
	Multiline   bool
	id, inputID string
	displays    int
	source      *Message
}

// readForm takes any Text Displays, and then one Label with a text input.
func readForm(data json.RawMessage, source *Message) (*Form, error) {
	var modal struct {
		component
		Title string
	}
	if json.Unmarshal(data, &modal) != nil || len(modal.Components) == 0 {
		return nil, errors.New("the modal has no components")
	}
	displays, last := modal.Components[:len(modal.Components)-1], modal.Components[len(modal.Components)-1]
	if last.Type != label || last.Labelled == nil {
		return nil, errors.New("the modal does not end in a Label with an input; a row there is deprecated")
	}
	input := last.Labelled
	var c check.List
	c.Count("a modal's components", len(modal.Components), 1, 5)
	c.Length("a modal's title", modal.Title, 1, 45)
	c.Length("a modal's custom_id", modal.CustomID, 1, 100)
	c.Require(input.Type == textInput, "the modal holds no text input")
	c.Length("a Label's text", last.Label, 1, 45)
	c.Require(input.Label == "", "an input inside a Label has a label of its own")
	c.Length("an input's custom_id", input.CustomID, 1, 100)
	c.Count("an input's style", input.Style, 1, 2)
	var texts []string
	for _, display := range displays {
		c.Require(display.Type == textDisplay, "something other than text comes before a modal's input")
		c.Length("a Text Display", display.Content, 1, 4000)
		texts = append(texts, display.Content)
	}
	return &Form{
		Title: modal.Title, Label: last.Label, Text: strings.Join(texts, "\n"), Multiline: input.Style == paragraphStyle,
		id: modal.CustomID, inputID: input.CustomID, displays: len(displays), source: source,
	}, c.Err()
}

// Submit fills in a form.
func (s *Server) Submit(a Actor, f *Form, text string) *Exchange {
	return s.submit(a, f, text, func(input object) object { return object{"type": label, "component": input} })
}

// SubmitRow fills in a form in the deprecated shape, with its input in a row.
func (s *Server) SubmitRow(a Actor, f *Form, text string) *Exchange {
	return s.submit(a, f, text, func(input object) object { return object{"type": actionRow, "components": []object{input}} })
}

func (s *Server) submit(a Actor, f *Form, text string, wrap func(input object) object) *Exchange {
	if f == nil {
		return &Exchange{err: errors.New("no form was opened")}
	}
	if !f.Multiline && strings.Contains(text, "\n") {
		return &Exchange{err: errors.New("the form's input takes one line")}
	}
	var entries []object
	for i := range f.displays {
		entries = append(entries, object{"type": textDisplay, "id": i + 1})
	}
	entries = append(entries, wrap(object{"type": textInput, "custom_id": f.inputID, "value": text}))
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(a, submittedForm, f.source, object{"custom_id": f.id, "components": entries}, 0)
}
