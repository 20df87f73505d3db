// Package option reads what a player types after a game's name. Each game lists the options that it takes.
package option

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// Line is a request for a puzzle, once its options have been read.
type Line struct {
	// Command is what follows /play up to the options, such as "solo hunt".
	Command string
	// Own is the text that was no option: the player's own puzzle.
	Own     string
	options []Option
}

// An option stands between spaces, and a number may have its unit after one.
var piecePattern = regexp.MustCompile(`(?i)\d[\d.:]* ?(?:[x×] ?\d+|-?letters?|(?:hour|minute|min|second|sec)s?|[hms])?(?:[, \n]|$)|[^ \n]+`)

// Read sets each option from the text, or to zero if the text lacks it. Its errors are for the player.
func Read(command, text string, options ...Option) (line Line, err error) {
	for _, o := range options {
		o.clear()
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
	own := piecePattern.ReplaceAllStringFunc(text, func(typed string) string {
		piece := strings.ToLower(strings.ReplaceAll(strings.Trim(typed, ",.!?_ \n"), " ", ""))
		for _, o := range options {
			taken, fault := o.read(piece)
			if fault != "" && err == nil {
				err = reason.Mistake(reason.Reason{Code: fault, Typed: piece, Detail: command})
			}
			if taken {
				return ""
			}
		}
		return typed
	})
	return Line{command, strings.Trim(own, ", \n"), options}, err
}

// Options writes the options that are set, as [Read] takes them.
func (l Line) Options() string {
	var pieces []string
	for _, o := range l.options {
		if piece := o.write(); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return strings.Join(pieces, " ")
}

// String writes what follows /play, with the options' present values.
func (l Line) String() string {
	return l.Command + " " + strings.TrimSpace(l.Own+" "+l.Options())
}

// Refuse returns a mistake with that code if any of some options is set. It offers the command without them.
func (l Line) Refuse(code reason.Code, unwanted ...Option) error {
	if !slices.ContainsFunc(unwanted, func(o Option) bool { return o.write() != "" }) {
		return nil
	}
	for _, o := range unwanted {
		o.clear()
	}
	return reason.Mistake(reason.Reason{Code: code, Detail: l.Command, Fix: action.Play.With(l.String())})
}

// Setup encodes a game's own record of the puzzle that it made for a line.
func Setup[P any](puzzle P, l Line) (rules.Setup, error) {
	encoded, err := json.Marshal(puzzle)
	return rules.Setup{Puzzle: encoded, Options: l.Options(), Own: l.Own != ""}, err
}
