package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestTablesHavePagesAndShowTheAskersPlace(t *testing.T) {
	t.Parallel()
	r := friday(t)
	for i := range 23 {
		p := r.player(fmt.Sprintf("player-%02d", i))
		p.types("/daily hunt")
		p.types(guessAll(p.day().Hunt.Everyday[i:]))
	}
	last, first := r.player("player-22"), r.player("player-00")
	page := last.types("/wordbot top today", "(public)", "Page 1 of 3", "🥇 @player-00", "@player-22: #23", "originality")
	for _, word := range last.day().Hunt.Everyday {
		holds(t, page, "!"+strings.ToUpper(word))
	}
	first.presses(page, "Next", "(private)", "#11 @player-10", "@player-00: #1,", "Page 2 of 3")
	last.types("/wordbot top week page 99", "#23 @player-22", "!: #")
}

func TestAnAllowedWordBreaksNoTie(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	bob.solves()
	ladder := bob.day().Ladder
	var shortcut []string
	word := []rune(ladder.From)
	for i, letter := range []rune(ladder.To) {
		if word[i] != letter {
			word[i] = letter
			shortcut = append(shortcut, string(word))
			r.player("admin").types("/wordbot-admin allow " + string(word))
		}
	}
	ann.types("/daily ladder")
	ann.types(guessAll(shortcut), "under par")
	ann.types("/wordbot top", "!under par ·", "!step under par\n", "!steps under par\n", "🥇 @bob")
}

func TestRemovingAndResetting(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
	bob.name = "Bob B."
	ann.solves()
	bob.solves()
	ann.types("/wordbot stats @bob b.", "(private)", "Bob B.", "Daily points | 10 vs 10")
	ann.types("/wordbot stats @nobody", "nobody whom")
	ann.types("/wordbot-admin remove bob", "manage this")
	admin.types("/wordbot-admin remove @bob", "off the tables")
	for _, period := range []string{"today", "week", "month", "all", "streak"} {
		ann.types("/wordbot top "+period, "@ann", "!Bob")
	}
	r.wait(24 * time.Hour)
	bob.solves()
	ann.types("/wordbot top all", "🥇 Bob B. | 20 points")

	asked := admin.types("/wordbot-admin reset", "afresh from Saturday 9 January")
	admin.presses(asked, "Keep", "stay")
	ann.types("/wordbot top all", "@ann")
	admin.presses(asked, "Reset", "now count from")
	ann.types("/wordbot top all", "🥇 Bob B. | 10 points", "!@ann", "reset")
	ann.types("/wordbot top yesterday", "@ann")
	bob.types("/wordbot stats", "20 points", "Streak: 2 days")
	r.wait(24 * time.Hour)
	admin.presses(asked, "Reset", "afresh from Sunday 10 January")
}

func TestAYearsTable(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2026-11-30 12:00")
	admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
	for _, day := range []string{"2026-12-01", "2026-12-31", "2027-01-01", "2027-01-02"} {
		ann.solves()
		r.waitUntil(day + " 12:00")
		bob.solves()
		r.wait(2 * time.Hour)
		if day == "2026-12-01" {
			ann.types("/wordbot top 2026", "This year", "@ann | 10 points")
			admin.presses(admin.types("/wordbot-admin reset"), "Reset")
		}
	}
	year := ann.presses(ann.types("/wordbot top"), "This year", "@bob | 20 points", "@ann | 10 points", "!reset")
	ann.presses(year, "Last year", "· 2026", "@ann | 20 points", "@bob | 20 points", "reset")
	ann.types("/wordbot top 2025 page 2", "· 2025", "Nobody")
	ann.types("/wordbot top 2028", "not a period")
	bob.types("/wordbot forget #answer:yes")
	ann.types("/wordbot top 2026", "@ann", "!bob")
}
