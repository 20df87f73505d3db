package fakediscord

import (
	"image/png"
	"mime/multipart"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

const flagEphemeral = 1 << 6

// Message is what a user sees of one of the bot's messages.
type Message struct {
	ID      string
	Private bool
	// Text is the content and then each embed, in Discord's markdown.
	Text      string
	Pictures  []string // the alt text of each
	Filenames []string
	Controls  []Control
	// Pings holds the roles that the message mentions and may notify.
	Pings []string
	// Footer is that of its first embed. It is shown without markup.
	Footer string
	Edits  int
}

// Control is a button, or an option of a menu.
type Control struct {
	Label    string
	Disabled bool
	ID       string // its custom_id
	option   string
}

// payload is a message as a bot sends it.
type payload struct {
	Content string
	Embeds  []struct {
		Description string
		Image       *struct{ URL string }
		Footer      *struct{ Text string }
	}
	Components      []component
	Attachments     *[]struct{ ID, Filename, Description string }
	AllowedMentions struct {
		Parse        *[]string
		Users, Roles []string
	} `json:"allowed_mentions"`
	Flags        int
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`
}

// Component types.
const actionRow, button, stringSelect, textInput, textDisplay, label = 1, 2, 3, 4, 10, 18

type component struct {
	Type, Style                 int
	CustomID                    string `json:"custom_id"`
	Label, Content, Placeholder string
	Value                       string
	MaxLength                   int `json:"max_length"`
	Disabled                    bool
	Components                  []component
	Labelled                    *component `json:"component"`
	Options                     []struct{ Label, Value string }
}

// message checks a payload and returns what it shows. It insists on whole
// messages, so an edit never depends on what went before. Only a new post
// may ping, and only one role.
func (p payload) message(uploads uploads, isPost bool) (Message, error) {
	var c check.List
	m := Message{Private: p.Flags&flagEphemeral != 0, Text: p.Content}
	mentions := p.AllowedMentions
	c.Require(mentions.Parse != nil && len(*mentions.Parse)+len(mentions.Users) == 0, "allowed_mentions lets it ping")
	c.Require(len(mentions.Roles) == 0 || isPost && len(mentions.Roles) == 1, "allowed_mentions lets it ping roles")
	for _, role := range mentions.Roles {
		c.Require(strings.Contains(p.Content, "<@&"+role+">"), "an allowed role is not mentioned in the content")
		m.Pings = append(m.Pings, role)
	}
	c.Length("content", p.Content, 0, 2000)
	c.Length("nonce", p.Nonce, 0, 25)
	c.Count("embeds", len(p.Embeds), 0, 10)
	c.Count("files", len(uploads), 0, 10)

	var references []string
	c.Require(p.Attachments != nil, "with no list of attachments, an edit keeps the old picture")
	if p.Attachments != nil {
		c.Count("attachments", len(*p.Attachments), len(uploads), len(uploads))
		for _, a := range *p.Attachments {
			parts := uploads["files["+a.ID+"]"]
			isDownload := !strings.HasSuffix(a.Filename, ".png") && len(parts) == 1 && parts[0].Size <= 10<<20
			c.Require(isDownload || isPicture(parts), "an attachment is no uploaded file or PNG of at most 10 MiB")
			c.Length("alt text", a.Description, 1, 1024)
			c.Unique("a filename", a.Filename)
			m.Filenames = append(m.Filenames, a.Filename)
			m.Pictures, references = append(m.Pictures, a.Description), append(references, "attachment://"+a.Filename)
		}
	}
	var embedded strings.Builder
	for i, e := range p.Embeds {
		c.Length("an embed's description", e.Description, 0, 4096)
		c.Require(e.Description != "" || e.Image != nil || e.Footer != nil, "an embed is empty")
		if e.Footer != nil {
			c.Length("an embed's footer", e.Footer.Text, 1, 2048)
			embedded.WriteString(e.Footer.Text)
			if i == 0 {
				m.Footer = e.Footer.Text
			}
		}
		c.Require(e.Image == nil || slices.Contains(references, e.Image.URL), "an embed's image is not attached")
		if e.Description != "" {
			embedded.WriteString(e.Description)
			m.Text += "\n" + e.Description
		}
	}
	c.Length("all embeds", embedded.String(), 0, 6000)
	m.Controls = readControls(&c, p.Components)
	c.Require(strings.TrimSpace(m.Text) != "" || len(m.Pictures)+len(m.Controls) > 0, "the message is empty")
	return m, c.Err()
}

func isPicture(parts []*multipart.FileHeader) bool {
	if len(parts) != 1 || parts[0].Size > 10<<20 {
		return false
	}
	content, err := parts[0].Open() // it is in memory, and needs no closing
	if err == nil {
		_, err = png.DecodeConfig(content)
	}
	return err == nil
}

func readControls(c *check.List, rows []component) (controls []Control) {
	c.Count("rows", len(rows), 0, 5)
	for _, row := range rows {
		c.Require(row.Type == actionRow, "a component is outside a row")
		c.Count("components in a row", len(row.Components), 1, 5)
		for _, item := range row.Components {
			c.Length("custom_id", item.CustomID, 1, 100)
			c.Unique("custom_id", item.CustomID)
			if item.Type == button {
				c.Length("a button's label", item.Label, 1, 80)
				c.Count("a button's style", item.Style, 1, 4)
				controls = append(controls, Control{Label: item.Label, Disabled: item.Disabled, ID: item.CustomID})
				continue
			}
			c.Require(item.Type == stringSelect && len(row.Components) == 1, "a row holds neither buttons nor one menu")
			c.Length("a menu's placeholder", item.Placeholder, 0, 150)
			c.Count("options", len(item.Options), 1, 25)
			for _, o := range item.Options {
				c.Length("an option's label", o.Label, 1, 100)
				c.Length("an option's value", o.Value, 1, 100)
				c.Unique("a value in menu "+item.CustomID, o.Value)
				controls = append(controls, Control{Label: o.Label, ID: item.CustomID, option: o.Value})
			}
		}
	}
	return controls
}
