package slack

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

// BenchmarkCommands reports what is still held after b.N commands from as many
// users, the fake's share included. Compare -benchtime 20000x with 200000x.
func BenchmarkCommands(b *testing.B) {
	r := prepare(b, setup{fake: fakeslack.Options{RateLimits: true}}, func(_ context.Context, q chat.Request, _ chat.Rights) chat.Reply {
		return chat.Public(chat.Text{chat.Mention(q.User)}, board(0))
	})
	r.ctx = b.Context() // which has no deadline
	r.run()
	r.awaitConnection(0)
	var sent atomic.Int64
	var users sync.WaitGroup
	for range 50 {
		users.Go(func() {
			for n := sent.Add(1); n <= int64(b.N); n = sent.Add(1) {
				e := r.slack.Command(fakeslack.Actor{Channel: fmt.Sprint("C", n%50), User: fmt.Sprint("U", n)}, "/grid")
				ctx, cancel := context.WithTimeout(r.ctx, r.adapter.timing.request)
				_, err := e.Answer(ctx)
				if cancel(); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	users.Wait()
	b.StopTimer()
	r.mu.Lock()
	r.requests = nil
	r.mu.Unlock()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "heap-MB")
	b.ReportMetric(float64(runtime.NumGoroutine()), "goroutines")
}
