package picture

import "image"

const (
	minLegendWidth = 200
	footnoteHeight = 40
)

// legend lists the words of a panel below it. Every panel's is the same size.
type legend struct {
	width, height int
	columns       int
	typeSize      int
}

func layOutLegend(panels [][]tracedWord, width int) legend {
	l := legend{width: width, typeSize: 26}
	if width > 1000 && len(panels[0]) <= 40 { // a phone shrinks a wide picture more
		l.typeSize = 34
	}
	widest, most := 0, 0
	for _, words := range panels {
		most = max(most, len(words))
		for _, word := range words {
			widest = max(widest, newLabel(word.text, l.typeSize).width)
		}
	}
	// A few long words are set smaller, rather than make a long list longer.
	const tallest = 25
	l.columns = clamp(width/(widest+2*l.lineHeight()), divideUp(most, tallest), most)
	l.height = divideUp(most, l.columns)*l.lineHeight() + l.typeSize/3
	return l
}

func (l legend) lineHeight() int { return l.typeSize * 3 / 2 }

func (l legend) draw(c *canvas, words []tracedWord, corner image.Point, numbered bool) {
	line, column, lines := l.lineHeight(), l.width/l.columns, divideUp(len(words), l.columns)
	for i, word := range words {
		at := corner.Add(image.Pt(i/lines*column, l.typeSize/3+i%lines*line+line/2))
		if !numbered {
			c.writeCentred(fitLabel(word.text, l.typeSize+4, l.width), at.Add(image.Pt(l.width/2, 0)), word.ink)
			continue
		}
		c.wordBadge(word, at.Add(image.Pt(line/2, 0)), line*9/20)
		c.write(fitLabel(word.text, l.typeSize, column-line-12), at.Add(image.Pt(line+6, 0)), word.ink)
	}
}

// footnote writes in the last footnoteHeight pixels above the bottom margin.
func (c *canvas) footnote(text string) {
	at := image.Pt(c.width/2, c.height-cardMargin-footnoteHeight/2+4)
	c.writeCentred(fitLabel(text, clamp(c.width/32, 22, 32), c.width-2*cardMargin), at, mist)
}
