package textform

import (
	"math"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

const longestBar = 20

// Chart returns a chart's title, and a line for each bar.
func Chart(c chat.Chart) string {
	labelWidth, highest := 0, 0
	for _, bar := range c.Bars {
		labelWidth, highest = max(labelWidth, Width(bar.Label)), max(highest, bar.Value)
	}
	var lines []string
	if c.Title != "" {
		lines = append(lines, c.Title)
	}
	figureWidth := len(strconv.Itoa(highest))
	for _, bar := range c.Bars {
		length := max(bar.Value, 0)
		if highest > longestBar {
			length = int(math.Ceil(float64(length) / float64(highest) * longestBar))
		}
		figure := padLeft(strconv.Itoa(bar.Value), figureWidth)
		lines = append(lines, padRight(bar.Label, labelWidth)+" "+figure+" "+strings.Repeat("█", length))
	}
	return joinLines(lines)
}
