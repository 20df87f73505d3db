package bot

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestChosenPuzzlesCountFromTheNextPost(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types(berlin)
	ann.types("/wordbot remind 18:00")
	ann.types("/daily hunt")
	admin.types("/wordbot-admin set puzzles Ladder.", "gets the ladder.")
	ann.types("/daily hunt", "Daily hunt")
	admin.types("/wordbot-admin post")
	holds(t, r.posted("daily", 1).Reply, "Today's ladder", "!hunt")
	ann.presses(ann.types("/daily hunt", "no daily hunt"), "solo hunt", "Solo hunt")
	r.waitUntil("2027-01-08 17:00")
	holds(t, r.posted("direct/ann", 1).Reply, "!hunt")
	ann.types("/daily")
	day, err := r.store.Read(t.Context(), ann.group).LatestDay()
	r.must(err)
	ann.types(guessAll(r.subject(round.DailyRef(day.Date, "ladder"), day.Puzzle("ladder")).Solutions[0]), "Streak: 1 day", "!hunt")

	admin.presses(admin.types("/wordbot-admin settings", "Puzzles: the ladder."), "Only the hunt", "Settings", "Puzzles: the hunt.")
	r.waitUntil("2027-01-09 08:00")
	holds(t, r.posted("daily", 2).Reply, "🥇 @ann", "Today's hunt", "!Today's ladder", "!The hunt")
	admin.types("/wordbot-admin set puzzles chess", "not a choice")
	admin.types("/wordbot-admin set puzzles ladder and hunt", "the ladder and the hunt")
}

func TestAPostKeepsAPuzzleThatHasBeenPlayed(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	r.player("ann").solves()
	admin.types("/wordbot-admin set puzzles hunt")
	admin.types("/wordbot-admin post")
	holds(t, r.posted("daily", 1).Reply, "Today's ladder", "Today's hunt")
}

func TestChosenDays(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types("/wordbot-admin set days mon", "none yet")
	admin.types(berlin+" mon, wed and fri", "every Monday, Wednesday and Friday", "due 2027-01-11 08:00")
	for i, date := range []string{"2027-01-11", "2027-01-13", "2027-01-15"} {
		r.waitUntil(date + " 08:00")
		r.posted("daily", i+1)
		ann.solves(fmt.Sprint("Streak: ", i+1))
	}
	elsewhere := admin.inChannel("another")
	elsewhere.presses(elsewhere.types("/wordbot-admin settings"), "Add Saturday", "#channel", "Friday and Saturday", "due 2027-01-16 08:00")
	admin.types("/wordbot-admin schedule tue,thu", "every Tuesday and Thursday at 09:00")
	admin.presses(admin.types("/wordbot-admin schedule 11:00 UTC", "every day"), "former days", "every Tuesday and Thursday at 11:00")
	admin.sends(chat.Pressed, button(t, admin.types("/wordbot-admin settings"), "Mention a role").Action.String()+" @Puzzlers", "The post mentions")
	admin.types("/wordbot-admin pause")
	admin.types("/wordbot-admin set days weekends")
	admin.types("/wordbot-admin status", "paused", "weekends")
	admin.types("/wordbot-admin set days often", "not a list of days")
}

func TestSuggestions(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	ann.types("/play solo ladder cold warm")
	ann.presses(ann.types("/guess cxld", "✗"), "Suggest CXLD", "now waits")
	admin.types("/wordbot-admin deny moist")
	for word, want := range map[string]string{"Cxld!": "already", "cord": "is a word here", "moist": "taken MOIST out", "a b": "one word", "c0ld": "letters"} {
		ann.types("/wordbot suggest "+word, want)
	}
	for word := range lexicon.English().OffensiveWords().Words(6) {
		ann.types("/wordbot suggest "+word, "doesn't play", "!"+strings.ToUpper(word))
	}
	admin.presses(admin.types("/wordbot-admin status", "Suggested: CXLD"), "Allow CXLD", "now counts", "Allowed: CXLD", "!Suggested")
	ann.types("/guess cxld", "✓")
	for i := range 20 {
		r.player(fmt.Sprint("player-", i/5)).types("/wordbot suggest zzq"+string(rune('a'+i)), "now waits")
	}
	r.player("player-0").types("/wordbot suggest zzz"+"q", "You have suggested 5")
	ann.types("/wordbot suggest zzzq", "is full")
	admin.presses(admin.types("/wordbot-admin status"), "Dismiss", "dismissed", "!Suggested")
}
