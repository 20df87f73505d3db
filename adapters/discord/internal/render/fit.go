package render

import (
	"slices"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	// maxParts leaves each part room to say something, however many there are.
	maxParts    = 60
	maxPictures = 5
	// separatorRoom is the longest separator.
	separatorRoom = 2
)

// part is a block as it will be shown: its text, and then its picture if any.
type part struct {
	block    chat.Block
	language *text.Printer
	text     string
	picture  *picture.Picture
}

// parts renders the blocks that show anything, and reports whether all are there.
func parts(l *text.Printer, blocks []chat.Block, withPictures bool) (shown []part, complete bool) {
	pictures := 0
	for _, block := range textform.ExplainRareMark(l, blocks) {
		p := part{block: block, language: l}
		if withPictures && pictures < maxPictures {
			if drawn, ok := picture.Draw(l, block); ok {
				p.picture = &drawn
				pictures++
			}
		}
		p.text = markdown(l, block, p.picture != nil, maxDescription)
		if p.text == "" && p.picture == nil {
			continue
		}
		if len(shown) == maxParts {
			return shown, false
		}
		shown = append(shown, p)
	}
	return shown, true
}

// fit cuts the longest parts, all to one length, until the whole takes at most
// room. So a long list gives way, and the heading and closing lines stay.
func fit(ps []part, room int) {
	lengths := make([]int, len(ps))
	for i, p := range ps {
		lengths[i] = units.Count(p.text)
	}
	slices.Sort(lengths)
	room -= separatorRoom * len(ps)
	for i, n := range lengths {
		share := room / (len(ps) - i)
		if n <= share {
			room -= n
			continue
		}
		for j, p := range ps {
			if units.Count(p.text) > share {
				ps[j].text = markdown(p.language, p.block, p.picture != nil, share)
			}
		}
		return
	}
}

// join returns the text of as many leading parts as fit in room, stopping after
// the first with a picture if untilPicture is set, and how many that was.
func join(ps []part, room int, untilPicture bool) (text string, taken int) {
	var above chat.Block
	for _, p := range ps {
		addition := p.text
		if text != "" && addition != "" {
			addition = separator(above, p.block) + addition
		}
		room -= units.Count(addition)
		if room < 0 {
			break
		}
		text, above = text+addition, p.block
		taken++
		if untilPicture && p.picture != nil {
			break
		}
	}
	return text, taken
}
