package bot

import (
	"errors"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/upkeep"
)

var fixtureFile = flag.String("write-fixture", "", "write a database of this release's format to this new file")

// Each fixture holds much the same history, which ends at this time with a game
// of each kind running. The files are never written again.
const fixtureEnd = "2027-01-10 12:01"

// fixtureEvents is past a fixture's own event ids.
const fixtureEvents = 1000

// restore returns the path of a copy of a fixture.
func restore(t testing.TB, fixture string) string {
	t.Helper()
	file := storetest.SQLite(t)
	content, err := os.ReadFile(fixture)
	if err == nil {
		err = os.WriteFile(file, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// migrated holds the content of each fixture after its migrations, and under "" that of a new database.
var migrated sync.Map

// migratedCopy is [restore] for a test that has no need to run the migrations itself, which take longer than most tests.
func migratedCopy(t testing.TB, fixture string) string {
	t.Helper()
	once, _ := migrated.LoadOrStore(fixture, sync.OnceValues(func() ([]byte, error) {
		file := storetest.SQLite(t)
		if fixture != "" {
			file = restore(t, fixture)
		}
		s, err := store.Open(t.Context(), file, slog.New(slog.DiscardHandler))
		if err == nil {
			err = s.Close()
		}
		content, readErr := os.ReadFile(file)
		return content, errors.Join(err, readErr)
	}))
	content, err := once.(func() ([]byte, error))()
	file := storetest.SQLite(t)
	if err := errors.Join(err, os.WriteFile(file, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	return file
}

func ownSecret(o *Options) { o.Seed = "" }

func (p player) inChannel(name string) player {
	p.channel = platform.ID(name)
	return p
}

func TestWriteFixture(t *testing.T) {
	t.Parallel()
	if *fixtureFile == "" {
		t.Skip("this only writes a file, when given -write-fixture")
	}
	r := newRig(t, storetest.SQLite(t), "2027-01-08 12:00", ownSecret)
	admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
	admin.types(berlin)
	admin.types("/wordbot-admin allow cxg")
	admin.types("/wordbot-admin post")
	ann.solves()
	ann.types("/play hunt")
	r.wait(countdown)
	ann.types("/guess "+answers(ann)[0], "✓")
	bob.types("/guess "+answers(ann)[len(answers(ann))-1], "✓")
	for _, morning := range []string{"2027-01-09 12:00", "2027-01-10 12:00"} {
		r.waitUntil(morning)
		ann.solves()
	}
	bob.types("/daily ladder")
	bob.types("/wordbot hint")
	bob.types("/guess "+bob.day().Ladder.Par[1], "✓")
	bob.types("/daily hunt")
	bob.types("/guess "+bob.day().Hunt.Everyday[0], "✓")

	for _, line := range []string{"/play race cold warm", "/play relay head tail", ownHunt + " secret"} {
		ann.inChannel(strings.Fields(line)[1]).types(line, "starting")
	}
	r.wait(countdown)
	for channel, word := range map[string]string{"race": "cord", "relay": answers(ann.inChannel("relay"))[0], "hunt": "almost"} {
		ann.inChannel(channel).types("/guess "+word, "✓")
	}
	bob.types("/wordbot remind 18:00")
	admin.types("/wordbot-admin set ping @Puzzlers")
	cat := r.player("cat").in("club")
	r.player("admin").in("club").types("/wordbot-admin league create Fixtures as The Club")
	cat.solves()
	cat.types("/play solo ladder lead gold")
	cat.types("/guess load", "✓")
	cat.types("/play challenge hunt", "on its way")
	cat.types("/guess "+cat.opensWeek("theme").Solutions[0][0], "✓")
	cat.types(petsTheme, "Your challenge")
	cat.types("/wordbot suggest blorp", "now waits")
	r.player("admin").in("verein").types("/wordbot-admin set language de")
	for _, line := range []string{"ban <@troll>", "set channels here", "set solvers private", "set own admins", "set theme off"} {
		r.player("admin").in("strict").types("/wordbot-admin " + line)
	}
	for _, line := range []string{"/wordbot-admin club start fr", "/wordbot-admin schedule night friday 20:00 Europe/Paris", "/wordbot hide"} {
		r.player("admin").in("offices").types(line)
	}
	r.waitUntil(fixtureEnd)
	r.must(upkeep.Backup(t.Context(), r.options.Database, *fixtureFile))
}

func TestEveryReleasedFormatOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	fixtures, err := filepath.Glob("testdata/format-*.db")
	if err != nil || len(fixtures) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) { playOn(t, restore(t, fixture)) })
		t.Run(filepath.Base(fixture)+" copied to PostgreSQL", func(t *testing.T) {
			address := storetest.Postgres(t)
			if err := upkeep.CopyDatabase(t.Context(), restore(t, fixture), address); err != nil {
				t.Fatal(err)
			}
			playOn(t, address)
		})
	}
}

func playOn(t *testing.T, database string) {
	r := newRig(t, database, fixtureEnd, ownSecret)
	r.events.Store(fixtureEvents)
	admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
	admin.types("/wordbot-admin status", "Europe/Berlin", "due 2027-01-11 08:00", "Allowed: CXG")
	admin.types("/wordbot-admin post", "gone out already")
	ann.types("/wordbot stats", "Streak: 3 days", "30 points", "1 win")
	bob.types("/daily hunt", "1 of ")
	bob.types("/daily ladder", "1 hint")
	bob.types("/guess "+strings.Join(bob.day().Ladder.Par[2:], " "), "8 points")

	ann.inChannel("race").types("/guess card ward warm", "Finished in 4 steps")
	relay := ann.inChannel("relay")
	relay.types("/guess "+answers(relay)[1], "✓", "2 steps so far")
	ann.inChannel("hunt").types("/guess heal", "up to 4 points")
	r.wait(time.Hour)
	r.posted("result", 3)
	r.waitUntil("2027-01-11 08:00")
	holds(t, r.posted("daily", 1).Reply, "Group streak: 3 days", "🥇 @ann")
	ann.presses(r.posted("daily", 1).Reply, "Full recap", "🥇 @ann", "🥈 @bob")
}

func TestFormatTwoKeepsItsReminderAndItsPing(t *testing.T) {
	t.Parallel()
	r := newRig(t, restore(t, "testdata/format-2.db"), fixtureEnd, ownSecret)
	r.events.Store(fixtureEvents)
	r.player("bob").types("/wordbot remind", "18:00 in Europe/Berlin")
	r.waitUntil("2027-01-11 08:00")
	r.waitUntil("2027-01-11 17:00")
	if r.posted("direct/bob", 1); r.posted("daily", 1).Ping != "test:Puzzlers" {
		t.Error("the post pings nobody")
	}
}

func TestFormatFiveKeepsItsLeagueItsSolosAndItsLanguage(t *testing.T) {
	t.Parallel()
	r := newRig(t, restore(t, "testdata/format-5.db"), fixtureEnd, ownSecret)
	r.events.Store(fixtureEvents)
	cat := r.player("cat").in("club")
	cat.types("/guess goad", "Solo ladder", "10 points")
	cat.types("/play", "Challenge 1")
	cat.types("/wordbot top league", "The Club (us) | 10 points")
	r.player("admin").in("club").types("/wordbot-admin status", "Suggested: BLORP")
	cat.in("verein").types("/ladder baer tuer", "BÄR", "Schritte")
}

func TestFormatEighteenKeepsItsWeekAndItsMembersTheme(t *testing.T) {
	t.Parallel()
	r := newRig(t, restore(t, "testdata/format-18.db"), fixtureEnd, ownSecret)
	r.events.Store(fixtureEvents)
	cat, dan := r.player("cat").in("club"), r.player("dan").in("club")
	cat.types(guessAll(cat.opensWeek("theme", "Found: ").Solutions[0][1:]), "Solved")
	dan.presses(dan.types("/play"), "challenge 1", "Pets")
	dan.types("/wordbot hint", "Find 3 more")
	dan.types(guessAll(pets.Solutions[0]), "Solved")
	dan.in("strict").types("/daily theme", "turned the weekly theme off")
}
