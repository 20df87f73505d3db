package store

import (
	"context"
	"errors"
	"time"
)

// clockRow names the rows of uptime and outages that follow the process, whatever its platforms do.
const clockRow = "clock"

const (
	// DoubtLength is how long the clock must keep its new time after an unlikely jump to be believed.
	DoubtLength = 3 * 24 * time.Hour
	// A jump is undone only if the clock has come back by more than shortestReturn, and within longestWrong.
	shortestReturn, longestWrong = time.Hour, 14 * 24 * time.Hour
)

// Clock is what the database knows of the time.
type Clock struct {
	// Seen is the latest time at which the bot has run.
	Seen time.Time
	// Sure is the time before the last unlikely jump, which is doubted until DoubtUntil.
	Sure, DoubtUntil time.Time
}

func (c *Clock) columns() columns {
	return columns{(*millis)(&c.Seen), (*millis)(&c.Sure), (*millis)(&c.DoubtUntil)}
}

// Reading is a process's look at its clock.
type Reading struct {
	Now time.Time
	// Before is what the clock showed a moment ago. It is zero at a start.
	Before time.Time
	// Likely is the longest gap since the bot last ran that raises no doubt.
	Likely time.Duration
}

// ObserveClock records a reading. It begins to doubt a clock that has jumped ahead, and if the
// clock has come back from a jump, it undoes what was dated by the wrong time and reports true.
func (s *Store) ObserveClock(ctx context.Context, r Reading) (c Clock, rewound bool, err error) {
	err = s.write(ctx, upkeep, func(t *Tx) (err error) {
		if c, err = t.lockUptime(clockRow, r.Now); err != nil {
			return err
		}
		jump, err := t.jumpOver(r.Now, c.Seen)
		if err != nil {
			return err
		}
		rewound = jump != nil
		if rewound {
			wrong := c.Seen
			if r.Before.After(wrong) {
				wrong = r.Before
			}
			if c.DoubtUntil.After(r.Now.Add(DoubtLength)) {
				c.Sure, c.DoubtUntil = time.Time{}, time.Time{}
			}
			err = t.rewind(*jump, wrong, r.Now)
		} else {
			if r.Now.Sub(c.Seen) > r.Likely {
				c.Sure, c.DoubtUntil = c.Seen, r.Now.Add(DoubtLength)
			}
			err = t.markSeen(clockRow, c.Seen, r.Now)
		}
		return errors.Join(err, t.exec(`UPDATE uptime SET sure_at = $2, doubt_until = $3 WHERE name = $1`, clockRow, millis(c.Sure), millis(c.DoubtUntil)))
	})
	return c, rewound, err
}

// jumpOver returns the gap in the bot's running that the clock has come back into, or nil.
//
// A clock that is wrongly behind must not cost any real day. So the gap has to be recent,
// and what is left of it has to be longer than all the time that the bot has seen since.
func (t *Tx) jumpOver(now, seen time.Time) (*Outage, error) {
	if seen.Sub(now) <= shortestReturn {
		return nil, nil
	}
	gaps, err := all(t.session, func(o *Outage) columns { return columns{(*millis)(&o.Began), (*millis)(&o.Ended)} },
		`SELECT began_at, ended_at FROM outages WHERE name = $1 AND ended_at > $2 ORDER BY began_at`, clockRow, millis(now.Add(shortestReturn)))
	if len(gaps) == 0 || gaps[0].Began.After(now.Add(shortestReturn)) {
		return nil, err
	}
	jump, since := gaps[0], seen.Sub(gaps[0].Ended)
	for _, later := range gaps[1:] {
		// A further jump is no time that the bot has seen.
		if length := later.Ended.Sub(later.Began); length > longestWrong {
			since -= length
		}
	}
	if since > min(longestWrong, jump.Ended.Sub(now)) {
		return nil, nil
	}
	return &jump, nil
}
