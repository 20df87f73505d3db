package fakeslack

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// node is any block, element or text object.
type node struct {
	Type        string          `json:"type"`
	Text        json.RawMessage `json:"text"` // a string, or another node
	Emoji       *bool           `json:"emoji,omitempty"`
	Verbatim    bool            `json:"verbatim,omitempty"`
	Focus       bool            `json:"focus_on_load,omitempty"`
	Multiline   bool            `json:"multiline,omitempty"`
	Initial     string          `json:"initial_value,omitempty"`
	MaxLength   int             `json:"max_length,omitempty"`
	BlockID     string          `json:"block_id,omitempty"`
	ActionID    string          `json:"action_id,omitempty"`
	Value       string          `json:"value,omitempty"`
	URL         string          `json:"url,omitempty"`
	ImageURL    string          `json:"image_url,omitempty"`
	ImageWidth  int             `json:"image_width,omitempty"`
	Fallback    string          `json:"fallback,omitempty"`
	Channel     string          `json:"channel_id,omitempty"`
	Alt         string          `json:"alt_text,omitempty"`
	Style       json.RawMessage `json:"style,omitempty"`
	File        *fileReference  `json:"slack_file,omitempty"`
	Label       *node           `json:"label,omitempty"`
	Placeholder *node           `json:"placeholder,omitempty"`
	Element     *node           `json:"element,omitempty"`
	Elements    []node          `json:"elements,omitempty"`
	Options     []node          `json:"options,omitempty"`
}

type fileReference struct{ ID string }

func (n *node) text() (text string) {
	_ = json.Unmarshal(n.Text, &text)
	return text
}

func (n *node) child() (child *node) {
	_ = json.Unmarshal(n.Text, &child)
	return child
}

// reader checks blocks against Block Kit's limits, and notes what they show.
type reader struct {
	check.List
	server     *Server
	out        Message
	lines      []string
	processing bool
	// unfetched is set if a picture could not be downloaded.
	unfetched bool
}

func (r *reader) finish() *refusal {
	r.out.Text = strings.Join(r.lines, "\n")
	r.Length("all the text", r.out.Text, 0, 13_000)
	switch {
	case r.Err() != nil:
		return r.server.blame("invalid_blocks", r.Err().Error())
	case r.unfetched:
		return &refusal{"invalid_blocks", "[ERROR] downloading image failed [json-pointer:/blocks/0/image_url]"}
	case r.processing:
		return &refusal{"invalid_blocks", "[ERROR] invalid slack file [json-pointer:/blocks/0/slack_file]"}
	}
	return nil
}

func (r *reader) blocks(data []byte, most int) {
	var blocks []node
	r.Require(json.Unmarshal(data, &blocks) == nil, "the blocks are not a list")
	r.Count("blocks", len(blocks), 1, most)
	for _, b := range blocks {
		if b.BlockID != "" {
			r.Unique("a block_id", b.BlockID)
		}
		r.block(b)
	}
}

func (r *reader) block(b node) {
	switch b.Type {
	case "header":
		r.lines = append(r.lines, r.label("a header", b.child(), 150))
	case "context":
		r.Count("a context's elements", len(b.Elements), 1, 10)
		for _, e := range b.Elements {
			r.lines = append(r.lines, r.textObject("a context", &e, 3000))
		}
	case "section":
		r.section(cmp.Or(b.child(), &node{}))
	case "rich_text":
		r.out.rich = true
		r.Count("rich text's elements", len(b.Elements), 1, 100)
		for _, section := range b.Elements {
			r.lines = append(r.lines, r.richText(section))
		}
	case "image":
		r.Length("alt text", b.Alt, 1, 2000)
		if b.ImageURL != "" {
			r.linkedImage(b)
			return
		}
		r.Require(r.out.To == "", "a private message has a picture")
		r.processing = r.processing || b.File == nil || !r.server.isReady(b.File.ID)
		r.out.Pictures, r.out.files = append(r.out.Pictures, b.Alt), append(r.out.files, cmp.Or(b.File, &fileReference{}).ID)
	case "actions":
		r.actions(b.Elements)
	case "input":
		r.input(b)
	default:
		r.Require(false, "a block has the type "+b.Type)
	}
}

func (r *reader) input(b node) {
	e := cmp.Or(b.Element, &node{})
	r.Require(e.Type == "plain_text_input", "an input has no text field")
	r.Require(!e.Focus || !r.out.Focused, "two inputs have the cursor")
	field := Field{r.label("an input's label", b.Label, 2000), e.Initial, e.Multiline, cmp.Or(e.MaxLength, 3000), b.BlockID, e.ActionID}
	r.Count("an input's max_length", field.MaxLength, 1, 3000)
	r.Length("an initial_value", field.Value, 0, field.MaxLength)
	r.lines = append(r.lines, "["+field.Label+"]")
	r.out.Fields, r.out.Input, r.out.Focused = append(r.out.Fields, field), b.BlockID, r.out.Focused || e.Focus
}

// linkedImage downloads a picture during the call, as Slack does.
func (r *reader) linkedImage(b node) {
	r.Length("an image_url", b.ImageURL, 1, 3000)
	r.Require(b.File == nil && b.ImageWidth == 0, "a linked picture has a file too, or a field that Slack added")
	download := r.server.options.Download
	r.unfetched = r.unfetched || download == nil || !download(b.ImageURL)
	r.out.Pictures = append(r.out.Pictures, b.Alt)
}

// section allows one kind of ping: a user group's, alone in its block, in a post with a key.
func (r *reader) section(text *node) {
	if group := groupPing.FindStringSubmatch(text.text()); group != nil && text.Type == "mrkdwn" && r.out.Key != "" {
		r.out.Pings = append(r.out.Pings, group[1])
		return
	}
	r.lines = append(r.lines, r.textObject("a section", text, 3000))
}

func (r *reader) richText(section node) string {
	var line strings.Builder
	r.Require(len(section.Elements) > 0, "rich text is empty")
	for _, e := range section.Elements {
		text := cmp.Or(e.text(), e.Fallback, e.Channel)
		r.Require(slices.Contains([]string{"text", "date", "link", "channel"}, e.Type), "rich text has a "+e.Type+", which may ping")
		r.Require(text != "", "an element of rich text is empty")
		r.Require(e.Type != "link" || strings.HasPrefix(e.URL, "http"), "a link has no web address")
		if e.Type == "link" {
			r.out.Links = append(r.out.Links, e.URL)
		}
		if strings.Contains(string(e.Style), `"bold":true`) {
			r.out.Bold = append(r.out.Bold, text)
		}
		line.WriteString(text)
	}
	return line.String()
}

func (r *reader) actions(elements []node) {
	r.Count("a row's controls", len(elements), 1, 25)
	ids := map[string]bool{}
	for _, e := range elements {
		r.Require(!ids[e.ActionID], "an action_id is repeated")
		ids[e.ActionID] = true
		if e.Type == "button" {
			r.Length("a button's value", e.Value, 0, 2000)
			r.out.Controls = append(r.out.Controls, Control{r.label("a button", e.child(), 75), e.Value, e.ActionID, false})
			continue
		}
		prompt := r.label("a placeholder", e.Placeholder, 150)
		if e.Type == "channels_select" {
			r.Length("an action_id", e.ActionID, 1, 255)
			r.out.Controls = append(r.out.Controls, Control{Label: prompt, Action: e.ActionID})
			continue
		}
		r.Count("a menu's options", len(e.Options), 1, 100)
		for _, o := range e.Options {
			r.Length("an option's value", o.Value, 1, 150)
			r.out.Controls = append(r.out.Controls, Control{r.label("an option", o.child(), 75), o.Value, e.ActionID, true})
		}
	}
}

func (r *reader) label(what string, n *node, most int) string {
	if n == nil || n.Type != "plain_text" {
		r.Require(false, what+" is not plain text")
		return ""
	}
	return r.textObject(what, n, most)
}

var markedLink = regexp.MustCompile(`<(https?://[^|>]+)`)

func (r *reader) textObject(what string, n *node, most int) string {
	r.Length(what, n.text(), 1, most)
	if n.Type == "mrkdwn" {
		r.Require(n.Emoji == nil, what+" is mrkdwn with an emoji setting")
		r.Require(n.Verbatim && !ping.MatchString(n.text()), what+" can ping")
		for _, link := range markedLink.FindAllStringSubmatch(n.text(), -1) {
			r.out.Links = append(r.out.Links, unentities.Replace(link[1]))
		}
	}
	return unentities.Replace(n.text())
}
