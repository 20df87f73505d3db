package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// community is a group, with a model of what its players should have earned.
type community struct {
	name, zone   string
	hour, minute int
	weekdays     bool

	posts   int
	streaks map[string]int
	points  map[string]map[string]int // by player and date
	ends    map[string]int            // the day on which each end word came up last
}

// Ann plays every day, and Bob, with one hint, on all but each tenth.
func plays(name string, day int) bool { return name == "ann" || day%10 != 9 }

func TestFourHundredDays(t *testing.T) {
	longSimulation(t)
	const days = 400
	r := newRig(t, migratedCopy(t, ""), "2027-01-03 11:00")
	first := instant(t, "2027-01-04 00:00")
	clubs := []*community{
		{name: "auckland", zone: "Pacific/Auckland", hour: 9, weekdays: true},
		{name: "berlin", zone: "Europe/Berlin", hour: 2, minute: 30}, // skipped in March, repeated in October
		{name: "new-york", zone: "America/New_York", hour: 1, minute: 30},
	}
	for _, c := range clubs {
		c.streaks, c.ends, c.points = map[string]int{}, map[string]int{}, map[string]map[string]int{"ann": {}, "bob": {}}
		r.player("admin").in(c.name).types(fmt.Sprintf("/wordbot-admin schedule %d:%02d %s %s", c.hour, c.minute, c.zone, map[bool]string{true: "weekdays"}[c.weekdays]))
	}
	for day := range days {
		date := first.AddDate(0, 0, day)
		// The bot is down for three whole days of each hundred.
		if day%100 >= 60 && day%100 < 63 {
			continue
		}
		if day%100 == 63 { // and comes back late for each club's post
			r.wait(date.Add(7 * time.Hour).Sub(r.now()))
		}
		if day%13 == 0 {
			r.restart()
		}
		for _, c := range clubs {
			if weekend := date.Weekday() == time.Saturday || date.Weekday() == time.Sunday; !c.weekdays || !weekend {
				c.live(r, day, date)
			}
		}
	}
	for _, c := range clubs {
		r.posted(c.name+"/daily", c.posts)
	}
}

// due returns when a date's post should go out.
func (c *community) due(r *rig, date time.Time) time.Time {
	zone, err := time.LoadLocation(c.zone)
	r.must(err)
	name := date.Format(time.DateOnly)
	// The first minute at which the wall clock has reached the time; a skipped time is an hour later.
	want := fmt.Sprintf("%s %02d:%02d", name, c.hour, c.minute)
	due := date.Add(-15 * time.Hour)
	for due.In(zone).Format("2006-01-02 15:04") < want {
		due = due.Add(30 * time.Minute)
	}
	if due.In(zone).Format("2006-01-02 15:04") != want {
		due = due.Add(30 * time.Minute)
	}
	return due
}

// live takes a community through one date.
func (c *community) live(r *rig, day int, date time.Time) {
	due, key := c.due(r, date), c.name+"/daily/"+date.Format(time.DateOnly)
	if due.After(r.now()) {
		r.wait(due.Sub(r.now()) - time.Second)
		r.posted(key, 0)
		r.wait(time.Second)
	}
	post := r.posted(key, 1)
	c.posts++
	if streak := c.streaks["ann"]; streak > 1 {
		holds(r, post.Reply, fmt.Sprintf("Group streak: %d days", streak), "🥇 @ann", "10 points")
	}
	c.play(r, day, date)
}

func (c *community) play(r *rig, day int, date time.Time) {
	ladder := r.player("ann").in(c.name).day().Ladder
	for _, end := range []string{ladder.From, ladder.To} {
		if last, seen := c.ends[end]; seen && day-last <= 60 {
			r.Fatalf("%s has %s on days %d and %d", c.name, end, last, day)
		}
		c.ends[end] = day
	}
	for name, points := range map[string]int{"ann": 10, "bob": 8} {
		p := r.player(name).in(c.name)
		if !plays(name, day) {
			c.streaks[name] = 0
			continue
		}
		p.types("/daily ladder")
		if name == "bob" {
			p.types("/wordbot hint")
		}
		c.streaks[name]++
		c.points[name][date.Format(time.DateOnly)] = points
		p.types("/guess "+strings.Join(ladder.Par, " "), fmt.Sprintf("Streak: %d day", c.streaks[name]))
	}
	if day%9 != 0 {
		return
	}
	monday := date
	for monday.Weekday() != time.Monday {
		monday = monday.AddDate(0, 0, -1)
	}
	for period, since := range map[string]string{"week": monday.Format(time.DateOnly), "month": date.Format("2006-01"), "all": ""} {
		var lines []string
		for i, name := range []string{"ann", "bob"} {
			if total := c.total(name, since); total != "0" {
				lines = append(lines, fmt.Sprintf("%s @%s | %s points", []string{"🥇", "🥈"}[i], name, total))
			}
		}
		r.player("ann").in(c.name).types("/wordbot top "+period, lines...)
	}
}

func (c *community) total(name, since string) string {
	sum := 0
	for date, points := range c.points[name] {
		if date >= since {
			sum += points
		}
	}
	digits := []byte(fmt.Sprint(sum))
	if len(digits) > 3 {
		digits = slices.Insert(digits, len(digits)-3, ',')
	}
	return string(digits)
}
