package chat

import (
	"slices"
	"strings"
)

// Action is the command that a control sends when it is pressed. An adapter stores
// [Action.String] in the control, and hands that line back as a [Pressed] request.
type Action struct {
	// Command has no slash, and includes any subcommand, as in "wordbot hint".
	Command string
	Tags    []Tag
	// Text is what a player could have typed after the command.
	Text string
}

// Tag is a piece of an action that a player would not type, such as the round that a move is for.
type Tag struct{ Name, Value string }

// String writes the tag as "#page:2".
func (t Tag) String() string { return "#" + t.Name + ":" + t.Value }

// String writes the action as a whole line, such as "/guess #game:a1 cord". The zero action is "".
func (a Action) String() string {
	if a.Command == "" {
		return ""
	}
	pieces := []string{"/" + a.Command}
	for _, tag := range a.Tags {
		pieces = append(pieces, tag.String())
	}
	return strings.TrimSpace(strings.Join(append(pieces, a.Text), " "))
}

// With returns the action with some words added to its text.
func (a Action) With(words ...string) Action {
	for _, word := range words {
		a.Text = strings.TrimSpace(a.Text + " " + word)
	}
	return a
}

// Tagged returns the action with a tag in front of its others.
func (a Action) Tagged(tag Tag) Action {
	a.Tags = slices.Concat([]Tag{tag}, a.Tags)
	return a
}
