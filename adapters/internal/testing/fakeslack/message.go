package fakeslack

import (
	"encoding/json"
	"regexp"
	"strings"
)

// Message is what a user sees of a message or a modal.
type Message struct {
	// Links holds the addresses that its text leads to.
	Links               []string
	Channel, TS, Thread string
	To                  string // the only user who sees it, or "" if it is public
	Key                 string // from its metadata
	Notification        string // or a modal's title
	Text                string // a line or more for each block, free of rich text's styles
	Bold                []string
	Pictures            []string // their alt text
	Controls            []Control
	Pings               []string // the user groups that it notifies
	Home                bool     // it is a Home tab's page

	Modal   string // the modal's id, or "" for a message
	Input   string // the last input's block id. Slack empties it when that changes.
	Focused bool   // an input has the cursor
	Submit  string // the submit button's label
	Fields  []Field

	metadata string
	files    []string
	rich     bool
}

// Field is a modal's text input.
type Field struct {
	Label, Value  string // Value is what it starts with
	Multiline     bool
	MaxLength     int
	block, action string
}

// Control is a button, or an option of a menu.
type Control struct {
	Label, Value string
	Action       string // its action_id
	option       bool
}

var (
	ping       = regexp.MustCompile(`<(@|!(channel|here|everyone|subteam))`)
	groupPing  = regexp.MustCompile(`^<!subteam\^(\w+)>$`)
	unentities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
)

// compose checks a message and reads it. It does not store it.
func (s *Server) compose(args arguments, channel, to string) (Message, *refusal) {
	r := reader{server: s, out: Message{
		Channel: channel, TS: s.newTS(), Thread: args["thread_ts"], To: to,
		Notification: unentities.Replace(args["text"]), metadata: args["metadata"],
	}}
	r.Length("the notification", args["text"], 1, 4000)
	r.Require(!ping.MatchString(args["text"]), "the notification pings")
	if r.out.metadata != "" {
		var metadata struct {
			Type    string               `json:"event_type"`
			Payload struct{ Key string } `json:"event_payload"`
		}
		r.Require(json.Unmarshal([]byte(r.out.metadata), &metadata) == nil && metadata.Type != "", "the metadata has no event_type")
		r.out.Key = metadata.Payload.Key
	}
	r.blocks([]byte(args["blocks"]), 50)
	r.Require(r.out.Input == "", "a message has an input")
	refused := r.finish()
	return r.out, refused
}
