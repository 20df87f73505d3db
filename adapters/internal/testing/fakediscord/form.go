package fakediscord

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

const paragraphStyle = 2

// Form is an open modal.
type Form struct {
	Title string
	// Text is what it shows above the inputs, in Discord's markdown.
	Text string
	// Input is the last of Inputs.
	Input
	Inputs   []Input
	id       string
	displays int
	source   *Message
}

// Input is a labelled text input.
type Input struct {
	Label, Value string
	Multiline    bool
	MaxLength    int
	id           string
}

// readForm takes any Text Displays, and then Labels with a text input each.
func readForm(data json.RawMessage, source *Message) (*Form, error) {
	var modal struct {
		component
		Title string
	}
	if json.Unmarshal(data, &modal) != nil {
		return nil, errors.New("the modal does not decode")
	}
	displays := slices.IndexFunc(modal.Components, func(part component) bool { return part.Type != textDisplay })
	if displays < 0 {
		return nil, errors.New("the modal has no input")
	}
	var c check.List
	c.Count("a modal's components", len(modal.Components), 1, 5)
	c.Length("a modal's title", modal.Title, 1, 45)
	c.Length("a modal's custom_id", modal.CustomID, 1, 100)
	var texts []string
	for _, display := range modal.Components[:displays] {
		c.Length("a Text Display", display.Content, 1, 4000)
		texts = append(texts, display.Content)
	}
	f := &Form{Title: modal.Title, Text: strings.Join(texts, "\n"), id: modal.CustomID, displays: displays, source: source}
	for _, part := range modal.Components[displays:] {
		f.Input = readInput(&c, part)
		f.Inputs = append(f.Inputs, f.Input)
	}
	return f, c.Err()
}

func readInput(c *check.List, part component) Input {
	input := cmp.Or(part.Labelled, &component{})
	c.Require(part.Type == label && input.Type == textInput, "the modal does not end in Labels with text inputs; a row there is deprecated")
	c.Length("a Label's text", part.Label, 1, 45)
	c.Require(input.Label == "", "an input inside a Label has a label of its own")
	c.Length("an input's custom_id", input.CustomID, 1, 100)
	c.Unique("an input's custom_id", input.CustomID)
	c.Count("an input's style", input.Style, 1, 2)
	read := Input{part.Label, input.Value, input.Style == paragraphStyle, cmp.Or(input.MaxLength, 4000), input.CustomID}
	c.Count("an input's max_length", read.MaxLength, 1, 4000)
	read.takes(c, read.Value)
	return read
}

func (in Input) takes(c *check.List, text string) {
	c.Length("an input's value", text, 0, in.MaxLength)
	c.Require(in.Multiline || !strings.Contains(text, "\n"), "the form's input takes one line")
}

// Submit fills in a form, with a text for each input.
func (s *Server) Submit(a Actor, f *Form, texts ...string) *Exchange {
	return s.submit(a, f, texts, func(input object) object { return object{"type": label, "component": input} })
}

// SubmitRow fills in a form in the deprecated shape, with its input in a row.
func (s *Server) SubmitRow(a Actor, f *Form, text string) *Exchange {
	return s.submit(a, f, []string{text}, func(input object) object { return object{"type": actionRow, "components": []object{input}} })
}

func (s *Server) submit(a Actor, f *Form, texts []string, wrap func(input object) object) *Exchange {
	if f == nil || len(texts) != len(f.Inputs) {
		return &Exchange{err: errors.New("no form with that many inputs was opened")}
	}
	var entries []object
	for i := range f.displays {
		entries = append(entries, object{"type": textDisplay, "id": i + 1})
	}
	var c check.List
	for i, input := range f.Inputs {
		input.takes(&c, texts[i])
		entries = append(entries, wrap(object{"type": textInput, "custom_id": input.id, "value": texts[i]}))
	}
	if err := c.Err(); err != nil {
		return &Exchange{err: err}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(a, submittedForm, f.source, object{"custom_id": f.id, "components": entries}, 0)
}
