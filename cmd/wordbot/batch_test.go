package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func ladders(t testing.TB) func(string) (offline.Solution, error) {
	return func(text string) (offline.Solution, error) {
		return offline.SolveLadder(t.Context(), lexicon.English(), text)
	}
}

// starts returns the start word of each answer, or "!" for an error.
func starts(t testing.TB, in io.Reader) (words []string) {
	var out strings.Builder
	if err := runBatch(in, &out, nil, nil, ladders(t)); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		var answer struct{ From, Error string }
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			t.Fatal(err)
		}
		if answer.Error != "" {
			answer.From = "!"
		}
		words = append(words, answer.From)
	}
	return words
}

func TestBatchAnswersEveryLine(t *testing.T) {
	const windows = "hit cog\r\n\r\ncat dog\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, input := range map[string]string{
		"no last line end": "hit cog\n\ncat dog",
		"Windows":          "\ufeff" + windows,
		"UTF-16":           utf16,
		"old Mac":          "hit cog\r\rcat dog\r",
		"not UTF-8":        "hit cog\n\xff\x00\ncat dog\n",
		"over-long line":   "hit cog\r\nhot dot" + strings.Repeat(" ", 5*maxLine) + "x\r\ncat dog\r\n",
	} {
		readers := []io.Reader{strings.NewReader(input)}
		if len(input) < maxLine {
			readers = append(readers, iotest.OneByteReader(strings.NewReader(input)))
		}
		for _, in := range readers {
			if got := starts(t, in); !slices.Equal(got, []string{"hit", "!", "cat"}) {
				t.Errorf("%s: got %q", name, got)
			}
		}
	}
}

func TestBatchAnswersBeforeItWaits(t *testing.T) {
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	var counter strings.Builder
	done := make(chan error)
	go func() { done <- runBatch(in, out, newProgress(&counter), nil, ladders(t)) }()
	for _, from := range []string{"hit", "cat"} {
		fmt.Fprintln(questions, from, "dog")
		if line, err := bufio.NewReader(answers).ReadString('\n'); !strings.Contains(line, `"from":"`+from) {
			t.Fatalf("got %q, %v", line, err)
		}
	}
	questions.Close()
	if err := <-done; err != nil || !strings.Contains(counter.String(), "Lines answered: 2") {
		t.Errorf("got %v, with progress %q", err, counter.String())
	}
}

func TestBatchKeepsTheOrderOfUnevenLines(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var input, want, got strings.Builder
	for i := range 3000 {
		line := strconv.Itoa(i)
		if i%500 < 5 && i != 1 {
			line += strings.Repeat("x", maxLine-100)
		}
		fmt.Fprintln(&input, line)
		fmt.Fprintf(&want, "{\"error\":%q}\n", line)
	}
	// The first line is answered only once a later one has been.
	overtaken := make(chan struct{})
	err := runBatch(strings.NewReader(input.String()), &got, nil, nil, func(line string) (offline.Solution, error) {
		if line[0] == '0' {
			<-overtaken
		} else if line == "1" {
			close(overtaken)
		}
		return offline.Solution{}, errors.New(line)
	})
	if err != nil || got.String() != want.String() {
		t.Errorf("the answers are out of order, or %v", err)
	}
}

func TestBatchEndsAtAFailedWriteThoughInputIsOpen(t *testing.T) {
	in, questions := io.Pipe()
	defer questions.Close()
	answers, out := io.Pipe()
	answers.Close()
	go fmt.Fprintln(questions, "hit cog")
	if err := runBatch(in, out, nil, nil, ladders(t)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
