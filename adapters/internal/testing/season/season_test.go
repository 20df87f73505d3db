package season

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/wiring"
)

const seasonPost = "The season of February 2025"

// morning returns when a day's post is due. The month is in the past, so the
// bot takes each command as sent at the time on its own clock.
func morning(day int) time.Time { return time.Date(2025, time.February, day, 9, 0, 0, 0, time.UTC) }

func dailyPost(day int) string { return "Daily puzzles · " + morning(day).Format("Monday 2 January") }

func TestASeasonBetweenDiscordAndSlackMatchesARecount(t *testing.T) {
	if testing.Short() {
		t.Skip("this plays a whole month")
	}
	for _, by := range []wiring.Transport{wiring.Socket, wiring.HTTP} {
		t.Run(string(by), func(t *testing.T) {
			t.Parallel()
			newRig(t, by, morning(1).Add(-time.Hour)).playSeason()
		})
	}
}

func (r *rig) playSeason() {
	r.formLeague()
	for day := 1; day <= days; day++ {
		r.playDay(day)
	}
	r.endSeason()
	for i, own := range r.teams {
		r.checkPosts(own)
		r.checkChampion(own)
		r.checkPrivacy(own, r.teams[1-i])
		for _, violation := range own.Violations() {
			r.Errorf("%s saw: %s", own.on, violation)
		}
	}
}

func (r *rig) types(t *team, line, want string) message {
	r.Helper()
	answer, err := t.types(r.ctx, 0, line, want)
	r.must(err)
	return answer
}

func (r *rig) formLeague() {
	owls, larks := r.teams[0], r.teams[1]
	r.types(owls, "/wordbot-admin schedule 09:00 UTC", "The next post is due")
	invitation := r.types(owls, "/wordbot-admin league create Friday League as Owls", "league join")
	join := regexp.MustCompile(`/wordbot-admin league join \w+`).FindString(invitation.text) + " as Larks"
	r.types(larks, join, "Hour: 00:00 → 09:00")
	r.types(larks, "/wordbot-admin league", "in no league")
	r.must(r.workspace.presses(r.ctx, join, "Join"))
	r.types(larks, "/wordbot-admin league", "plays in Friday League as Larks")
	r.types(larks, "/wordbot-admin schedule", "The next post is due")
}

// playDay restarts the bot on three days: across the post's time, after the day's play, and after a post whose answer was lost.
func (r *rig) playDay(day int) {
	switch day {
	case 5:
		r.restartAt(morning(day).Add(3 * time.Hour))
	case 12:
		r.setClock(morning(day))
		defer r.restartAt(morning(day).Add(8 * time.Hour))
	case 19:
		r.loseAnswers(morning(day), dailyPost(day))
	default:
		r.setClock(morning(day))
	}
	r.both(func(t *team) error {
		post, err := r.awaitPost(t, dailyPost(day))
		if err != nil {
			return fmt.Errorf("wait for the post on %s: %w", t.on, err)
		}
		p, err := readPuzzles(post)
		if err != nil {
			return err
		}
		return t.play(r.ctx, day, p)
	})
	if day%14 == 0 {
		for _, t := range r.teams {
			_, season, _ := strings.Cut(r.types(t, "/wordbot top league", "This season").text, "This season")
			r.checkTeams(fmt.Sprint("the table on day ", day, " on ", t.on), season, (*recount).teamSeason)
		}
	}
}

// loseAnswers restarts a bot that does not know whether its posts went out.
func (r *rig) loseAnswers(at time.Time, phrase string) {
	for _, t := range r.teams {
		t.loseAnswer()
	}
	r.setClock(at)
	r.both(func(t *team) error {
		_, err := r.awaitPost(t, phrase)
		return err
	})
	r.restartAt(r.now().Add(time.Hour))
}

// endSeason leaves the bot a last restart in which to repeat a post.
func (r *rig) endSeason() {
	r.loseAnswers(morning(days+1), seasonPost)
	r.both(func(t *team) error {
		_, err := r.awaitPost(t, dailyPost(days+1))
		return err
	})
	r.restartAt(r.now().Add(6 * time.Hour))
	for _, t := range r.teams {
		r.bot.Flush(r.ctx, t.on)
	}
}

var teamShown = regexp.MustCompile(`(Owls|Larks)\D+(\d+) points?`)

// checkTeams holds the teams' lines in a text to the recount, and their order too.
func (r *rig) checkTeams(about, text string, points func(*recount) int) {
	r.Helper()
	got, want := map[string]int{}, map[string]int{}
	var order []int
	for _, line := range teamShown.FindAllStringSubmatch(text, -1) {
		got[line[1]], _ = strconv.Atoi(line[2])
		order = append(order, -got[line[1]])
	}
	for _, t := range r.teams {
		want[t.name] = points(&t.recount)
	}
	if diff := cmp.Diff(want, got); diff != "" || !slices.IsSorted(order) {
		r.Errorf("%s (-recount +shown):\n%s\n%s", about, diff, text)
	}
}

// checkPosts wants each morning's post and the season's once, in order, and nothing else.
func (r *rig) checkPosts(t *team) {
	var want, got []string
	for day := 1; day <= days; day++ {
		want = append(want, dailyPost(day))
	}
	want = append(want, seasonPost, dailyPost(days+1))
	for _, post := range t.posts() {
		heading, _, _ := strings.Cut(post.text, "\n")
		got = append(got, strings.TrimLeft(heading, "# "))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.Fatalf("the posts on %s (-want +got):\n%s", t.on, diff)
	}
	for day := 1; day <= days; day++ {
		own, ownErr := readPuzzles(t.postsWith(dailyPost(day))[0])
		founders, _ := readPuzzles(r.teams[0].postsWith(dailyPost(day))[0])
		if ownErr != nil || own != founders {
			r.Errorf("on day %d %s has %v, and the founder has %v", day, t.on, own, founders)
		}
		want := fmt.Sprintf(`%s\D+\b%d points?`, t.name, t.recount.teamDay(day))
		if post := t.postsWith(dailyPost(day + 1))[0]; !regexp.MustCompile(want).MatchString(post.text) {
			r.Errorf("the post after day %d on %s is %q, want %s", day, t.on, post.text, want)
		}
		recap := r.types(t, "/daily #answer:"+morning(day).Format(time.DateOnly), "The teams of")
		r.checkTeams(fmt.Sprint("the recap of day ", day, " on ", t.on), recap.text, func(c *recount) int { return c.teamDay(day) })
	}
	r.checkTeams("the season's post on "+string(t.on), t.postsWith(seasonPost)[0].text, (*recount).teamSeason)
}

// pattern matches a user's id or any of their names.
func (t *team) pattern(user int) string { return "(?:" + strings.Join(t.identity(user), "|") + ")" }

func (r *rig) checkChampion(t *team) {
	ranking := t.recount.ranking(bestDays)
	best := func(place int) int { return t.recount.player(ranking[place], bestDays) }
	if best(0) == best(1) || ranking[0] == t.recount.ranking(days)[0] {
		r.Fatalf("the habits on %s should give one champion, who does not have the most points: %v", t.on, t.recount)
	}
	post, champion := t.postsWith(seasonPost)[0], t.pattern(ranking[0])
	table, podium := "", seasonPost
	for place, user := range ranking[:3] {
		table += fmt.Sprintf(`.*%s\D+%d points.*\n`, t.pattern(user), best(place))
		podium += fmt.Sprintf(`.*\b%d\b`, best(place))
	}
	for _, c := range []struct{ shown, want string }{
		{post.text, fmt.Sprintf(`%s>? is the champion, with %d points`, champion, best(0))},
		{post.text, table},
		{strings.Join(post.pictures, "\n"), `\A.*` + podium + `.*\z`},
		{r.types(t, "/wordbot top champions", "Champions").text, fmt.Sprintf(`\A[^🏆]*🏆 \W*%s\D+February 2025, %d points[^🏆]*\z`, champion, best(0))},
	} {
		if !regexp.MustCompile(c.want).MatchString(c.shown) {
			r.Errorf("%s shows %q, want %s", t.on, c.shown, c.want)
		}
	}
}

// checkPrivacy searches all that a team was shown. It must find the team's own players, or it could find nobody.
func (r *rig) checkPrivacy(own, other *team) {
	var shown strings.Builder
	for _, m := range slices.Concat(own.answers, own.posts()) {
		shown.WriteString(m.whole)
	}
	for user := range players {
		if !regexp.MustCompile(own.pattern(user)).MatchString(shown.String()) {
			r.Errorf("%s never shows its own %v", own.on, own.identity(user))
		}
		if crossed := regexp.MustCompile("(?i)" + other.pattern(user)).FindString(shown.String()); crossed != "" {
			r.Errorf("%s shows %s, of the other team", own.on, crossed)
		}
	}
}
