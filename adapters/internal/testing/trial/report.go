package trial

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Report is a trial's figures, in the order measured.
type Report struct{ Lines []Line }

// Line is a figure, which may have been held to a target.
type Line struct {
	Label, Value string
	Missed       bool
	// Timed is set if a crowded machine alone could cause the miss.
	Timed    bool
	Examples []string
}

// Passed reports whether every target was met.
func (r *Report) Passed() bool {
	return !slices.ContainsFunc(r.Lines, func(l Line) bool { return l.Missed })
}

func (r *Report) String() string {
	var text strings.Builder
	for _, l := range r.Lines {
		mark := ""
		if l.Missed {
			mark = "MISS"
		}
		fmt.Fprintf(&text, "%-4s %-48s %s\n", mark, l.Label, l.Value)
		for _, example := range l.Examples {
			fmt.Fprintf(&text, "       %s\n", example)
		}
	}
	return text.String()
}

func (r *Report) figure(label, format string, args ...any) { r.require(true, label, format, args...) }

func (r *Report) require(met bool, label, format string, args ...any) {
	r.Lines = append(r.Lines, Line{Label: label, Value: fmt.Sprintf(format, args...), Missed: !met})
}

func (r *Report) within(label string, took, limit time.Duration) {
	r.Lines = append(r.Lines, Line{Label: label, Value: fmt.Sprintf("%s (limit %v)", brief(took), limit), Missed: took > limit, Timed: true})
}

// none requires a list of faults to be empty.
func (r *Report) none(label string, faults []string) {
	const mostExamples = 5
	r.Lines = append(r.Lines, Line{
		Label: label, Value: strconv.Itoa(len(faults)), Missed: len(faults) > 0, Examples: faults[:min(len(faults), mostExamples)],
	})
}

var aboutTiming = regexp.MustCompile(`too late|not acknowledged within|IDENTIFY came`)

// checkRules requires that the bot broke none of a platform's rules.
func (r *Report) checkRules(p platform) {
	violations := p.Violations()
	r.none("breaches of "+p.name()+"'s rules", violations)
	r.Lines[len(r.Lines)-1].Timed = len(slices.DeleteFunc(slices.Clone(violations), aboutTiming.MatchString)) == 0
}

// checkRulesButTiming is for a trial that makes the bot late on purpose.
func (r *Report) checkRulesButTiming(p platform) {
	r.none("breaches of "+p.name()+"'s rules, lateness aside", slices.DeleteFunc(p.Violations(), aboutTiming.MatchString))
}

func brief(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
