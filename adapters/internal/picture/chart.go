package picture

import (
	"fmt"
	"image"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxBars     = 31
	chartWidth  = 720
	chartHeight = 400
	chartFloor  = chartHeight - 64
	tallestBar  = 216
)

// chartDrawing has each bar's figure above it, and so needs no scale.
type chartDrawing struct{ chart chat.Chart }

func layOutChart(c chat.Chart) (drawing, bool) {
	c.Bars = c.Bars[max(0, len(c.Bars)-maxBars):]
	return chartDrawing{c}, len(c.Bars) > 0
}

func (chartDrawing) size() (width, height int) { return chartWidth, chartHeight }

func (d chartDrawing) draw(c *canvas) {
	const margin, labelSize = 28, 22
	bars := d.chart.Bars
	c.write(fitLabel(d.chart.Title, 28, chartWidth-2*margin), image.Pt(margin, 46), cream)

	pitch := min((chartWidth-2*margin)/len(bars), 120)
	highest, widest := 1, 0
	for _, bar := range bars {
		highest, widest = max(highest, bar.Value), max(widest, newLabel(bar.Label, labelSize).width)
	}
	// Labels that would touch are thinned out, counting back from the last.
	labelEvery := divideUp(min(widest, chartWidth/4)+10, pitch)
	for i, bar := range bars {
		x := (chartWidth-len(bars)*pitch)/2 + i*pitch + pitch/2
		height, fill, figure := 4, steel, mist
		if bar.Value > 0 {
			height, fill, figure = max(8, int(tallestBar*float64(bar.Value)/float64(highest))), amber, cream
		}
		c.box(image.Rect(x-pitch*3/8, chartFloor-height, x+pitch*3/8, chartFloor), 6, fill)
		c.writeCentred(fitLabel(strconv.Itoa(bar.Value), 24, pitch-2), image.Pt(x, chartFloor-height-18), figure)
		if (len(bars)-1-i)%labelEvery == 0 {
			l := fitLabel(bar.Label, labelSize, labelEvery*pitch-10)
			c.write(l, image.Pt(clamp(x-l.width/2, 8, chartWidth-8-l.width), chartFloor+26), mist)
		}
	}
}

func (d chartDrawing) describe() string {
	figures := make([]string, len(d.chart.Bars))
	for i, bar := range d.chart.Bars {
		figures[i] = fmt.Sprintf("%s: %d", shorten(bar.Label, maxLetters), bar.Value)
	}
	return fmt.Sprintf("A bar chart. %s. %s.", shorten(d.chart.Title, 100), listWithin(figures, 850))
}
