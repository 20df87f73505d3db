package option

import (
	"errors"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// values has a variable for each kind of option.
type values struct {
	Difficulty    puzzle.Difficulty
	Letters, Size int
	Duration      time.Duration
	Flex, Secret  bool
	Own           string
}

func read(text string) (v values, written string, err error) {
	line, err := Read("game", text, Difficulty(&v.Difficulty), Letters(&v.Letters), Size(&v.Size), Duration(&v.Duration), Word("flex", &v.Flex), Word("secret", &v.Secret))
	v.Own = line.Own
	return v, line.Options(), err
}

func TestRead(t *testing.T) {
	for text, want := range map[string]values{
		"":                         {},
		"Hard, flex":               {Difficulty: puzzle.Hard, Flex: true},
		"easy 5 letters 90s":       {Difficulty: puzzle.Easy, Letters: 5, Duration: 90 * time.Second},
		"5-letter 2 minutes":       {Letters: 5, Duration: 2 * time.Minute},
		"4 secret":                 {Letters: 4, Secret: true},
		"6 x 6\u00a01:30":          {Size: 6, Duration: 90 * time.Second},
		"5×5 1m30s":                {Size: 5, Duration: 90 * time.Second},
		"1 min 15 secs medium":     {Duration: 75 * time.Second},
		"1.5m":                     {Duration: 90 * time.Second},
		"cold warm 30m":            {Own: "cold warm", Duration: 30 * time.Minute},
		"5 mild sand":              {Own: "mild sand", Letters: 5},
		"secret easy/abcd\nefgh 3": {Own: "easy/abcd\nefgh", Secret: true, Letters: 3},
	} {
		if got, _, err := read(text); err != nil || got != want {
			t.Errorf("%q: got %#v, %v; want %#v", text, got, err, want)
		}
	}
	for _, text := range []string{"29s", "31m", "1h", "2", "7 letters", "90", "3x3", "4x5", "5q", "99999999999999999999m"} {
		if _, _, err := read(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("hard 5 letters 6x6 1:30 flex secret cold warm")
	f.Fuzz(func(t *testing.T, text string) {
		o, written, err := read(text)
		if _, mistake := errors.AsType[*reason.MistakeError](err); mistake {
			return
		}
		o.Own = ""
		if again, _, againErr := read(written); err != nil || againErr != nil || again != o {
			t.Fatalf("%#v (%v) reads back as %#v (%v)", o, err, again, againErr)
		}
	})
}
