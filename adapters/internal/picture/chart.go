package picture

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	maxBars      = 31
	chartWidth   = 720
	chartHeight  = 420
	chartFloor   = chartHeight - 80
	barLabelType = 20
	tallestBar   = 216
)

// chartDrawing has each bar's figure above it, and so needs no scale.
type chartDrawing struct {
	language *text.Printer
	chart    chat.Chart
}

func layOutChart(language *text.Printer, c chat.Chart) (drawing, bool) {
	c.Bars = c.Bars[max(0, len(c.Bars)-maxBars):]
	return chartDrawing{language, c}, len(c.Bars) > 0
}

func (chartDrawing) size() (width, height int) { return chartWidth, chartHeight }

func (d chartDrawing) draw(c *canvas) {
	const margin = 28
	bars := d.chart.Bars
	c.write(fitLabel(d.chart.Title, 28, chartWidth-2*margin), image.Pt(margin, 46), cream)

	pitch := min((chartWidth-2*margin)/len(bars), 120)
	highest, widest := 1, 0
	for _, bar := range bars {
		highest = max(highest, bar.Value)
		for _, text := range labelLines(bar) {
			widest = max(widest, newLabel(text, barLabelType).width)
		}
	}
	// Labels that would touch are thinned out, counting back from the last.
	labelEvery := divideUp(min(widest, chartWidth/4)+4, pitch)
	for i, bar := range bars {
		x := (chartWidth-len(bars)*pitch)/2 + i*pitch + pitch/2
		height, fill, figure := 4, steel, mist
		if bar.Value > 0 {
			height, fill, figure = max(8, int(tallestBar*float64(bar.Value)/float64(highest))), amber, cream
		}
		c.box(image.Rect(x-pitch*3/8, chartFloor-height, x+pitch*3/8, chartFloor), 6, fill)
		c.writeCentred(fitLabel(strconv.Itoa(bar.Value), 24, pitch-2), image.Pt(x, chartFloor-height-18), figure)
		if (len(bars)-1-i)%labelEvery != 0 {
			continue
		}
		for line, text := range labelLines(bar) {
			l := fitLabel(text, barLabelType, labelEvery*pitch-4)
			c.write(l, image.Pt(clamp(x-l.width/2, 8, chartWidth-8-l.width), chartFloor+24+line*24), mist)
		}
	}
}

// labelLines stacks a label such as "Mon 14", so that more of them fit.
func labelLines(bar chat.Bar) []string { return strings.SplitN(bar.Label, " ", 2) }

func (d chartDrawing) describe() string {
	figures := make([]string, len(d.chart.Bars))
	for i, bar := range d.chart.Bars {
		figures[i] = fmt.Sprintf("%s: %d", shorten(strings.TrimSpace(bar.Label+" "+bar.Name), maxLetters), bar.Value)
	}
	return d.language.String("alt.chart",
		text.Plain("title", shorten(d.chart.Title, 100)), text.Plain("figures", listWithin(d.language, figures, 850)))
}
