package option

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Option ties a piece of a command to a variable, which is zero unless the player gave it.
type Option struct {
	read  func(piece string) (taken bool, fault reason.Code)
	write func() string
	clear func()
}

// New returns an option that is kept in value. Read gets each piece in lower case, and reports
// whether it is this option's and what is wrong with it. Write is never called for zero.
func New[T comparable](value *T, read func(piece string) (taken bool, fault reason.Code), write func() string) Option {
	var zero T
	return Option{read: read, clear: func() { *value = zero }, write: func() string {
		if *value == zero {
			return ""
		}
		return write()
	}}
}

// Word is an option that is one word, such as "flex".
func Word(word string, set *bool) Option {
	return New(set, func(piece string) (bool, reason.Code) {
		*set = *set || piece == word
		return piece == word, ""
	}, func() string { return word })
}

// Difficulty is "easy", "medium" or "hard".
func Difficulty(d *puzzle.Difficulty) Option {
	names := []string{puzzle.Medium: "medium", puzzle.Easy: "easy", puzzle.Hard: "hard"}
	return New(d, func(piece string) (bool, reason.Code) {
		i := slices.Index(names, piece)
		if i >= 0 {
			*d = puzzle.Difficulty(i)
		}
		return i >= 0, ""
	}, func() string { return names[*d] })
}

// The limits of the numbers. The sentences that refuse a number state them too.
const (
	MinSize     = 4
	MaxSize     = 6
	MinDuration = 30 * time.Second
	MaxDuration = 30 * time.Minute

	minLetters, maxLetters = 3, 6
)

var (
	sizePattern     = regexp.MustCompile(`^(\d{1,3})[x×](\d{1,3})$`)
	lettersPattern  = regexp.MustCompile(`^(\d{1,3})(?:-?letters?)?$`)
	minutesPattern  = regexp.MustCompile(`^(\d+):(\d\d)$`)
	unitWordPattern = regexp.MustCompile(`([hms])(?:our|inute|in|econd|ec)s?`)
)

// Letters is a length of words, such as "5 letters" or "5".
func Letters(n *int) Option {
	return New(n, func(piece string) (bool, reason.Code) {
		count := lettersPattern.FindStringSubmatch(piece)
		if count == nil {
			return false, ""
		}
		*n, _ = strconv.Atoi(count[1])
		if *n < minLetters || *n > maxLetters {
			return true, "option.bad_length"
		}
		return true, ""
	}, func() string { return fmt.Sprintf("%d letters", *n) })
}

// Size is the side of a square, such as "5x5".
func Size(n *int) Option {
	return New(n, func(piece string) (bool, reason.Code) {
		sides := sizePattern.FindStringSubmatch(piece)
		if sides == nil {
			return false, ""
		}
		*n, _ = strconv.Atoi(sides[1])
		if sides[1] != sides[2] || *n < MinSize || *n > MaxSize {
			return true, "option.bad_size"
		}
		return true, ""
	}, func() string { return fmt.Sprintf("%dx%[1]d", *n) })
}

// Duration is a time such as "90s" or "1:30", and several add up. It takes each
// piece that starts with a digit and has the form of neither [Letters] nor [Size].
func Duration(d *time.Duration) Option {
	return New(d, func(piece string) (bool, reason.Code) {
		if strings.IndexAny(piece, "0123456789") != 0 || sizePattern.MatchString(piece) || lettersPattern.MatchString(piece) {
			return false, ""
		}
		more, err := time.ParseDuration(unitWordPattern.ReplaceAllString(minutesPattern.ReplaceAllString(piece, "${1}m${2}s"), "$1"))
		*d += more.Round(time.Second)
		if err != nil || *d < MinDuration || *d > MaxDuration {
			return true, "option.bad_duration"
		}
		return true, ""
	}, func() string { return fmt.Sprintf("%.0fs", d.Seconds()) })
}
