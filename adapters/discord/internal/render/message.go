// Package render turns a reply into a Discord message: escaped, within every
// limit, and notifying nobody.
package render

import (
	"bytes"
	"fmt"
	"hash/crc32"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	maxContent     = 2000
	maxDescription = 4096
	maxEmbedText   = 6000 // over all of a message's embeds
	maxAlt         = 1024

	embedColour = 0x3f7fbf
)

// Style says what a message may use. Each needs fewer rights than the last.
type Style int

// The styles.
const (
	Pictured Style = iota // needs Attach Files and Embed Links
	Embedded              // needs Embed Links, for long text
	Bare
)

// Message is the payload that sends or replaces a message. discordgo's own have
// no place for alt text or a nonce. Every list is sent even if empty, or an edit
// would keep the old one.
type Message struct {
	Content         string                           `json:"content"`
	Embeds          []discordgo.MessageEmbed         `json:"embeds"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []Attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// Attachment describes the uploaded file whose index is ID.
type Attachment struct {
	ID        string `json:"id"`
	Filename  string `json:"filename"`
	Alt       string `json:"description"`
	mediaType string
	data      []byte
}

// Files returns the uploads, to be read once.
func (m Message) Files() []*discordgo.File {
	files := make([]*discordgo.File, len(m.Attachments))
	for i, a := range m.Attachments {
		files[i] = &discordgo.File{Name: a.Filename, ContentType: a.mediaType, Reader: bytes.NewReader(a.data)}
	}
	return files
}

// With returns the message with a file to download.
func (m Message) With(f chat.File) Message {
	m.Attachments = append(m.Attachments, Attachment{fmt.Sprint(len(m.Attachments)), f.Name, f.Name, f.MediaType, f.Data})
	return m
}

// Simpler returns the next style that asks less of Discord than m does, if any.
func (m Message) Simpler() (Style, bool) {
	if len(m.Attachments) > 0 {
		return Embedded, true
	}
	return Bare, len(m.Embeds) > 0
}

// Reply renders blocks, and ends the message's content with suffix.
//
// Most replies are plain content with one picture below: that is the widest on
// a phone, and it is what a notification shows. Only embeds can hold more text,
// or keep each of several pictures with its own words.
func Reply(l *text.Printer, blocks []chat.Block, style Style, suffix string) Message {
	rows, allRows := controls(blocks)
	ps, allParts := parts(l, blocks, style == Pictured)
	if !allRows || !allParts || len(ps) == 0 && len(rows) == 0 {
		ps = append(ps, part{block: chat.Text{chat.Plain(ellipsis)}, text: ellipsis})
	}
	m := Message{
		Embeds: []discordgo.MessageEmbed{}, Components: rows, Attachments: []Attachment{},
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	room := maxContent - units.Count(suffix)
	if style == Bare {
		fit(ps, room)
	}
	var pictures []*picture.Picture
	for _, p := range ps {
		if p.picture != nil {
			pictures = append(pictures, p.picture)
		}
	}
	if text, taken := join(ps, room, false); taken == len(ps) && len(pictures) <= 1 {
		m.Content = text
		for _, p := range pictures {
			m.attach(p)
		}
	} else {
		m.layOut(ps, room)
	}
	m.Content += suffix
	return m
}

// layOut puts the opening text in the content and the rest in embeds, each of
// which ends with a picture or where it is full.
func (m *Message) layOut(ps []part, contentRoom int) {
	var taken int
	m.Content, taken = join(ps, contentRoom, true)
	if taken > 0 && ps[taken-1].picture != nil {
		m.embed("", ps[taken-1].picture)
	}
	ps = ps[taken:]
	fit(ps, maxEmbedText)
	for len(ps) > 0 {
		text, taken := join(ps, maxDescription, true)
		m.embed(text, ps[taken-1].picture)
		ps = ps[taken:]
	}
}

func (m *Message) embed(text string, p *picture.Picture) {
	embed := discordgo.MessageEmbed{Description: text, Color: embedColour}
	if p != nil {
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.attach(p)}
	}
	m.Embeds = append(m.Embeds, embed)
}

// attach names a file by its bytes, so that after an edit neither an embed nor a
// client's cache can take the old picture for the new one.
func (m *Message) attach(p *picture.Picture) (filename string) {
	index := len(m.Attachments)
	filename = fmt.Sprintf("wordbot-%d-%08x.png", index+1, crc32.ChecksumIEEE(p.PNG))
	m.Attachments = append(m.Attachments, Attachment{fmt.Sprint(index), filename, units.Cut(p.Alt, maxAlt), "image/png", p.PNG})
	return filename
}
