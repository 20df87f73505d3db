package slack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Slack takes 50 blocks, and refuses a message at some 13,000 characters.
const (
	maxContentBlocks = 36
	maxControlRows   = 10
	maxText          = 9000
	maxRowButtons    = 25
	maxOptions       = 100
	maxOptionValue   = 150
	maxButtonValue   = 2000
)

// An action's id says what its value is for. A number makes it unique in its row.
const (
	commandAction = "command-"
	formAction    = "form-"
	// The value of this kind has the command on its first line, and then what the form starts with.
	filledAction = formAction + "filled-"
)

// layout fits blocks into one message. Content that finds no room is cut, with a
// note that says so; controls have room of their own.
type layout struct {
	language          *text.Printer
	blocks            []slack.Block
	content, controls int
	room              int // for text
	full              bool
}

func (d draft) layOut(images []image) []slack.Block {
	l := d.arrange(images)
	if len(l.blocks) == 0 {
		l.paragraph([]run{{text: l.language.String("slack.done")}})
	}
	return l.blocks
}

func (d draft) arrange(images []image) layout {
	l := layout{language: d.language(), room: maxText}
	// Slack refuses an edit that leaves a message with no rich text.
	smallNotes := slices.ContainsFunc(d.Blocks, func(block chat.Block) bool {
		switch block.(type) {
		case chat.Text, chat.Table, chat.Ladder:
			return true
		}
		return false
	})
	for i, block := range d.Blocks {
		var shown image
		if images != nil {
			shown = images[i]
		} else if d.link != nil {
			shown = d.link(block)
		}
		switch b := block.(type) {
		case chat.Heading:
			l.heading(string(b))
		case chat.Note:
			l.note(d.prose(b), smallNotes)
		case chat.Board:
			if !l.picture(shown) {
				l.preformatted(textform.Board(l.language, b))
			}
		case chat.Chart:
			if !l.picture(shown) {
				l.preformatted(textform.Chart(b))
			}
		case chat.RouteMap:
			l.picture(shown)
			l.note(d.prose(b), smallNotes)
		case chat.Buttons:
			l.control(buttons(b))
		case chat.Choice:
			l.control(menu(l.language, b))
		default:
			l.paragraph(d.prose(b))
			l.picture(shown)
		}
	}
	return l
}

// add appends a block of content, and ends the content if the room is used up.
func (l *layout) add(block slack.Block) {
	if l.full {
		return
	}
	l.content++
	if l.content <= maxContentBlocks {
		l.blocks = append(l.blocks, block)
	}
	l.full = l.room < 0 || l.content > maxContentBlocks
	if l.full {
		l.blocks = append(l.blocks, slack.NewContextBlock("", plainText(l.language.String("slack.cut"), maxContext)))
	}
}

// fit takes room for runs. It cuts what has none, drops what is empty, and joins
// neighbours that look alike.
func (l *layout) fit(runs []run) []run {
	var fitted []run
	for _, r := range runs {
		if l.room < 0 {
			break
		}
		if r.text == "" {
			continue
		}
		size := units.Count(r.text)
		r.text = units.Cut(r.text, l.room)
		if last := len(fitted) - 1; last >= 0 && fitted[last].joins(r) {
			fitted[last].text += r.text
		} else {
			fitted, size = append(fitted, r), size+len(r.url)
		}
		l.room -= size
	}
	return fitted
}

func (l *layout) heading(text string) {
	if strings.TrimSpace(text) != "" {
		title := plainText(text, maxHeader)
		l.room -= units.Count(title.Text)
		l.add(slack.NewHeaderBlock(title))
	}
}

func (l *layout) paragraph(runs []run) {
	if runs = l.fit(runs); len(runs) > 0 {
		l.add(richText(runs))
	}
}

// note uses small print where it can, and italics elsewhere.
func (l *layout) note(runs []run, small bool) {
	if runs = l.fit(runs); len(runs) == 0 {
		return
	}
	if block, ok := smallPrint(runs); ok && small {
		l.add(block)
		return
	}
	for i := range runs {
		runs[i].style.Italic = !runs[i].style.Code
	}
	l.add(richText(runs))
}

func (l *layout) preformatted(text string) {
	for _, r := range l.fit([]run{{text: strings.TrimRight(text, "\n")}}) {
		l.add(slack.NewRichTextBlock("", &slack.RichTextPreformatted{
			Type:     slack.RTEPreformatted,
			Elements: []slack.RichTextSectionElement{slack.NewRichTextSectionTextElement(r.text, nil)},
		}))
	}
}

// picture reports whether there was one to show.
func (l *layout) picture(i image) bool {
	alt := units.Cut(cmp.Or(i.alt, l.language.String("alt.picture")), maxAlt)
	switch {
	case i.file != "":
		l.add(slack.NewImageBlockSlackFile(&slack.SlackFileObject{ID: i.file}, alt, "", nil))
	case i.url != "":
		l.add(slack.NewImageBlock(i.url, alt, "", nil))
	default:
		return false
	}
	return true
}

func (l *layout) control(elements []slack.BlockElement) {
	if len(elements) > 0 && l.controls < maxControlRows {
		l.controls++
		l.blocks = append(l.blocks, slack.NewActionBlock("", elements...))
	}
}

func isControl(block chat.Block) bool {
	switch block.(type) {
	case chat.Buttons, chat.Choice:
		return true
	}
	return false
}

func buttons(row chat.Buttons) []slack.BlockElement {
	var elements []slack.BlockElement
	for i, b := range row[:min(len(row), maxRowButtons)] {
		kind, command := commandAction, b.Action.String()
		if b.InChosenChannel {
			elements = append(elements, channelMenu(b))
			continue
		}
		value := command
		if b.Form && b.Filled != "" {
			kind, value = filledAction, units.Cut(command+"\n"+b.Filled, maxButtonValue)
		} else if b.Form {
			kind = formAction
		}
		button := slack.NewButtonBlockElement(kind+strconv.Itoa(i), value, plainText(b.Label, maxLabel))
		if b.Primary {
			button.Style = slack.StylePrimary
		}
		if units.Count(command) <= maxButtonValue { // cut short, it would be another command
			elements = append(elements, button)
		}
	}
	return elements
}

func menu(language *text.Printer, choice chat.Choice) []slack.BlockElement {
	var options []*slack.OptionBlockObject
	for _, o := range choice.Options[:min(len(choice.Options), maxOptions)] {
		command := o.Action.String()
		repeated := slices.ContainsFunc(options, func(earlier *slack.OptionBlockObject) bool { return earlier.Value == command })
		if !repeated && command != "" && units.Count(command) <= maxOptionValue {
			options = append(options, slack.NewOptionBlockObject(command, plainText(o.Label, maxLabel), nil))
		}
	}
	if len(options) == 0 {
		return nil
	}
	prompt := plainText(cmp.Or(choice.Prompt, language.String("slack.choose")), maxHeader)
	return []slack.BlockElement{slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, prompt, commandAction+"0", options...)}
}
