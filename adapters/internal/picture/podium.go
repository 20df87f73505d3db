package picture

import (
	"image"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const podiumWidth, podiumHeight, stepWidth = 720, 460, 212

// podiumDrawing has the first of a chart's bars in the middle, the second on its left and the third on its right.
type podiumDrawing struct{ chartDrawing }

func layOutPodium(language *text.Printer, c chat.Chart) (drawing, bool) {
	c.Bars = c.Bars[:min(len(c.Bars), 3)]
	return podiumDrawing{chartDrawing{chart: c, language: language}}, len(c.Bars) > 0
}

func (podiumDrawing) size() (width, height int) { return podiumWidth, podiumHeight }

func (d podiumDrawing) draw(c *canvas) {
	const floor, gap = podiumHeight - 32, 8
	c.writeCentred(fitLabel(d.chart.Title, 32, podiumWidth-56), image.Pt(podiumWidth/2, 50), cream)
	level := 0
	for i, bar := range d.chart.Bars {
		// Those who share a place stand equally high.
		if i > 0 && bar.Label != d.chart.Bars[i-1].Label {
			level = i
		}
		x, top := podiumWidth/2+[...]int{0, -1, 1}[i]*(stepWidth+gap), floor-[...]int{250, 190, 140}[level]
		c.box(image.Rect(x-stepWidth/2, top, x+stepWidth/2, floor), 14, [...]ink{amber, cream, sand}[level])
		c.writeCentred(fitLabel(shorten(drawable(bar.Name), 20), 30, stepWidth), image.Pt(x, top-30), white)
		c.writeCentred(fitLabel(bar.Label, 56, stepWidth-24), image.Pt(x, top+48), card)
		c.writeCentred(fitLabel(strconv.Itoa(bar.Value), 30, stepWidth-24), image.Pt(x, top+106), card)
	}
}

// drawable removes from a name the letters that the font lacks, such as emoji. The text beside the picture has the whole name.
func drawable(name string) string {
	return strings.TrimSpace(strings.Map(func(letter rune) rune {
		if stencilOf(glyph{letter, smallestType}).missing {
			return -1
		}
		return letter
	}, name))
}
