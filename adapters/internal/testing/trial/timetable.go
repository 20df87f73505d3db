package trial

import (
	"sync"
	"time"
)

// exchange is a command and what became of it.
type exchange struct {
	command
	// due is the command's time on the timetable. Latency counts from then, so that falling behind hides nothing.
	due    time.Time
	took   time.Duration
	reply  answer
	result outcome
}

// keepTimetable makes requests at a fixed rate, however slowly they are answered, while more is true of
// the number made. It returns when all have their outcome. It judges none, which would take processor time from the bot.
func keepTimetable(r *run, perSecond int, more func(made int) bool, next func() command) (all []*exchange) {
	var waiting sync.WaitGroup
	defer waiting.Wait()
	for began := time.Now(); more(len(all)); {
		due := began.Add(time.Duration(len(all)) * time.Second / time.Duration(perSecond))
		r.sleep(time.Until(due))
		x := &exchange{command: next(), due: due}
		all = append(all, x)
		waiting.Go(func() {
			x.reply, x.result = x.send()
			x.took = time.Since(due)
		})
	}
	return all
}

func upTo(requests int) func(int) bool { return func(made int) bool { return made < requests } }
