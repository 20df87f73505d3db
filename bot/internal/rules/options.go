package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// The limits of the options.
const (
	MinDuration  = 30 * time.Second
	MaxDuration  = 30 * time.Minute
	MinBoardSize = 4
	MaxBoardSize = 6
	minLetters   = 3
	maxLetters   = 6
)

// Options are what may follow a game's name. Zero values leave the choice to the game.
type Options struct {
	Difficulty puzzle.Difficulty
	Letters    int
	Size       int
	Duration   time.Duration
	Flex       bool
	Secret     bool
	// Own is the text that was no option: the player's own puzzle.
	Own string
}

// String writes the options, without Own, as [ParseOptions] reads them.
func (o Options) String() string {
	var words []string
	add := func(set bool, word string) {
		if set {
			words = append(words, word)
		}
	}
	add(o.Difficulty == puzzle.Easy, "easy")
	add(o.Difficulty == puzzle.Hard, "hard")
	add(o.Letters != 0, fmt.Sprintf("%d letters", o.Letters))
	add(o.Size != 0, fmt.Sprintf("%dx%d", o.Size, o.Size))
	add(o.Duration != 0, fmt.Sprintf("%.0fs", o.Duration.Seconds()))
	add(o.Flex, "flex")
	add(o.Secret, "secret")
	return strings.Join(words, " ")
}

// Command writes the line that starts the named game with these options.
func (o Options) Command(name string) string {
	return strings.TrimSpace("/play " + name + " " + strings.TrimSpace(o.Own+" "+o.String()))
}

// CheckPrivate returns a mistake if the options are for a game that a channel plays together.
func (o Options) CheckPrivate(name string) error {
	if o.Duration == 0 && !o.Secret {
		return nil
	}
	o.Duration, o.Secret = 0, false
	return reason.Mistake(reason.Reason{Code: "option.for_channels", Fix: o.Command(name)})
}

var (
	// An option stands between spaces, and a number may have its unit after one.
	piecePattern    = regexp.MustCompile(`(?i)\d[\d.:]* ?(?:[x×] ?\d+|-?letters?|(?:hour|minute|min|second|sec)s?|[hms])?(?:[, \n]|$)|[^ \n]+`)
	sizePattern     = regexp.MustCompile(`^(\d{1,3})[x×](\d{1,3})$`)
	lettersPattern  = regexp.MustCompile(`^(\d{1,3})(?:-?letters?)?$`)
	minutesPattern  = regexp.MustCompile(`^(\d+):(\d\d)$`)
	unitWordPattern = regexp.MustCompile(`([hms])(?:our|inute|in|econd|ec)s?`)
)

// ParseOptions reads the options of the named game. Its errors are for the player.
func ParseOptions(name, text string) (Options, error) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
	var o Options
	var firstErr error
	own := piecePattern.ReplaceAllStringFunc(text, func(piece string) string {
		isOption, err := o.set(name, strings.ToLower(strings.ReplaceAll(strings.Trim(piece, ",.!?_ \n"), " ", "")))
		if firstErr == nil {
			firstErr = err
		}
		if isOption {
			return ""
		}
		return piece
	})
	o.Own = strings.Trim(own, ", \n")
	return o, firstErr
}

func (o *Options) set(name, piece string) (isOption bool, err error) {
	switch difficulty := slices.Index([]string{puzzle.Medium: "medium", puzzle.Easy: "easy", puzzle.Hard: "hard"}, piece); {
	case difficulty >= 0:
		o.Difficulty = puzzle.Difficulty(difficulty)
	case piece == "flex":
		o.Flex = true
	case piece == "secret":
		o.Secret = true
	case piece == "" || !unicode.IsDigit(rune(piece[0])):
		return false, nil
	default:
		return true, o.setNumber(name, piece)
	}
	return true, nil
}

func (o *Options) setNumber(name, piece string) error {
	if sides := sizePattern.FindStringSubmatch(piece); sides != nil {
		if o.Size, _ = strconv.Atoi(sides[1]); sides[1] != sides[2] || o.Size < MinBoardSize || o.Size > MaxBoardSize {
			return reason.Mistake(reason.Reason{Code: "option.bad_size", Typed: piece})
		}
		return nil
	}
	if count := lettersPattern.FindStringSubmatch(piece); count != nil {
		if o.Letters, _ = strconv.Atoi(count[1]); o.Letters < minLetters || o.Letters > maxLetters {
			return reason.Mistake(reason.Reason{Code: "option.bad_length", Typed: piece, Detail: name})
		}
		return nil
	}
	duration, err := time.ParseDuration(unitWordPattern.ReplaceAllString(minutesPattern.ReplaceAllString(piece, "${1}m${2}s"), "$1"))
	if o.Duration += duration.Round(time.Second); err != nil || o.Duration < MinDuration || o.Duration > MaxDuration {
		return reason.Mistake(reason.Reason{Code: "option.bad_duration", Typed: piece, Detail: name})
	}
	return nil
}
