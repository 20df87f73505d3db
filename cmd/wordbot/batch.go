package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/textfile"
)

const (
	// A worker takes about shareTime's worth of lines at once, since handing over
	// each line costs a good part of what a small board does.
	shareTime = 4 * time.Millisecond
	maxShare  = 512
	// maxHeld is the bytes of answers after which a worker waits for its turn to write.
	maxHeld = 256 << 10
	// maxLine is more bytes than the longest request can take.
	maxLine = 64 << 10
)

var errLongLine = fmt.Errorf("the line is longer than %d characters", chat.MaxText)

// batch answers lines on every core, and writes the answers in the lines' order.
type batch struct {
	answer   func(text string) (offline.Solution, error)
	warnings []string      // that bear on every line
	lots     chan []string // of lines
	out      io.Writer     // with progress, for the worker whose turn it is
	progress *progress

	mu sync.Mutex
	// ready is what is left of the last lot.
	ready []string
	// written is closed once every line taken so far has its answer written.
	written chan struct{}
}

// runBatch writes one line of JSON for each line of input, whatever that holds.
// No answer waits for more input.
func runBatch(in io.Reader, out io.Writer, progress *progress, warnings []string, answer func(text string) (offline.Solution, error)) error {
	defer progress.finish()
	cores := runtime.GOMAXPROCS(0)
	b := &batch{answer: answer, warnings: warnings, lots: make(chan []string, 4*cores), out: out, progress: progress, written: make(chan struct{})}
	close(b.written)

	workers, ctx := errgroup.WithContext(context.Background())
	// A read cannot be stopped, so a failed write does not wait for the reader.
	readErr := make(chan error, 1)
	go func() {
		readErr <- b.read(ctx, in)
		close(b.lots)
	}()
	// The spare workers keep the cores busy while others wait for their turn.
	for range 2*cores - 1 {
		workers.Go(func() error { return b.work(ctx) })
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return <-readErr
}

// read sends the lines of in to the workers, until that ends or ctx does. It sends
// those that it has before each read, since a read may wait.
func (b *batch) read(ctx context.Context, in io.Reader) error {
	var lot []string
	send := func() {
		if len(lot) == 0 {
			return
		}
		select {
		case b.lots <- lot:
		case <-ctx.Done():
		}
		lot = make([]string, 0, len(lot))
	}
	lines := textfile.Lines(announcedReader{in, send}, maxLine)
	for lines.Scan() && ctx.Err() == nil {
		lot = append(lot, lines.Text())
	}
	send()
	return lines.Err()
}

// announcedReader calls a function before each read.
type announcedReader struct {
	in     io.Reader
	before func()
}

func (r announcedReader) Read(p []byte) (int, error) {
	r.before()
	return r.in.Read(p)
}

// share is some lines in a row, whose answers may be written once turn is closed.
type share struct {
	lines      []string
	turn, done chan struct{}
}

// take waits for one line, and adds those that are ready, up to a limit. At the
// end the share has none.
func (b *batch) take(ctx context.Context, limit int) share {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.ready) == 0 {
		select {
		case b.ready = <-b.lots:
		case <-ctx.Done():
		}
	}
	s := share{lines: b.ready[:min(limit, len(b.ready))], turn: b.written, done: make(chan struct{})}
	b.ready, b.written = b.ready[len(s.lines):], s.done
	return s
}

func (b *batch) work(ctx context.Context) error {
	var answers bytes.Buffer
	for limit := 1; ; {
		s, start, held := b.take(ctx, limit), time.Now(), 0
		if len(s.lines) == 0 {
			return nil
		}
		for i, line := range s.lines {
			if err := b.answerLine(&answers, line); err != nil {
				return err
			}
			held++
			if i+1 < len(s.lines) && answers.Len() < maxHeld {
				continue
			}
			limit = min(maxShare, 1+int(shareTime*time.Duration(i+1)/(time.Since(start)+1)))
			select {
			case <-s.turn:
			case <-ctx.Done():
				return nil
			}
			if _, err := answers.WriteTo(b.out); err != nil {
				return err
			}
			b.progress.advance(held)
			held = 0
		}
		close(s.done)
	}
}

func (b *batch) answerLine(answers *bytes.Buffer, line string) error {
	solution, err := offline.Solution{}, errLongLine
	if len(line) < maxLine && !textfile.IsText(line) {
		err = fmt.Errorf("the line cannot be read, since %w", textfile.ErrNotText)
	} else if len(line) < maxLine {
		solution, err = b.answer(line)
	}
	if err != nil {
		return writeRefusal(answers, err, b.warnings)
	}
	return writeAnswer(answers, solution, b.warnings)
}
