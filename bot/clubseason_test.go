package bot

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
)

// office is a club, with a recount of what its players were told to type.
type office struct {
	community
	language, team string
	// teamDays holds the team's points by date.
	teamDays map[string]int
}

// October 2027 has both changes of the clock: 02:30 is skipped in Sydney on the 3rd, and repeated in Berlin on the 31st.
func TestASeasonOfThreeClubsEqualsARecount(t *testing.T) {
	longSimulation(t)
	r := newRig(t, migratedCopy(t, ""), "2027-09-27 12:00")
	admin, random := r.player("admin"), rand.New(rand.NewPCG(22, 22))
	sydney := &office{community: community{name: "sydney", zone: "Australia/Sydney", hour: 2, minute: 30}, language: "es", team: "Larks"}
	berlin := &office{community: community{name: "berlin", zone: "Europe/Berlin", hour: 2, minute: 30}, language: "de", team: "Owls"}
	paulo := &office{community: community{name: "paulo", zone: "America/Sao_Paulo", hour: 8}, language: "pt"}
	offices := []*office{sydney, berlin, paulo} // in the order in which they open a date
	for _, o := range offices {
		o.streaks, o.points, o.teamDays = map[string]int{}, map[string]map[string]int{}, map[string]int{}
		admin.startsClubs(o.name + " " + o.language)
		admin.at(o.name).types(fmt.Sprintf("/wordbot-admin schedule %d:%02d %s", o.hour, o.minute, o.zone))
	}
	for date := instant(t, "2027-09-28 00:00"); date.Before(instant(t, "2027-11-03 00:00")); date = date.AddDate(0, 0, 1) {
		name := date.Format(time.DateOnly)
		for _, o := range offices {
			o.awaitPost(r, date, random)
			o.playDay(r, name, random)
		}
		if name == "2027-09-30" {
			admin.at("berlin").types("/wordbot-admin league create Cup as Owls")
			admin.at("sydney").joins(admin.at("berlin").invites() + " as Larks")
			sydney.language = berlin.language // a league has one
		} else if name > "2027-09-30" {
			if a, b := admin.inClub("sydney").day(), admin.inClub("berlin").day(); a.Date != b.Date || !slices.Equal(a.Ladder.Par, b.Ladder.Par) {
				t.Fatalf("on %s the teams have %v and %v", name, a.Ladder.Par, b.Ladder.Par)
			}
			sydney.scoreTeam(name, nil)
			berlin.scoreTeam(name, sydney)
		}
		if date.Day()%6 == 1 {
			for _, o := range offices {
				o.checkTable(r, name)
			}
			checkTeams(r, name, sydney, berlin)
		}
	}
	for _, o := range offices {
		r.posted(o.name+"/daily/", o.posts)
		o.checkChampion(r)
	}
	r.posted("group/", 0)
	admin.types("/wordbot top all", "!@")
}

// awaitPost wants a date's post on time, or as soon as a bot that was down is back.
func (o *office) awaitPost(r *rig, date time.Time, random *rand.Rand) {
	due, key := o.due(r, date), o.name+"/daily/"+date.Format(time.DateOnly)
	r.wait(due.Sub(r.now()) - time.Second)
	r.posted(key, 0)
	if random.IntN(8) == 0 {
		r.skip(time.Hour)
		r.restart()
	}
	r.wait(time.Second)
	if post := r.posted(key, 1); post.channel != platform.ID(o.name) || post.Language != o.language {
		r.Fatalf("%s went to %s in %q", key, post.channel, post.Language)
	}
	o.posts++
}

// playDay has each player skip the ladder, or solve it with or without a hint. Eve plays in every club, and takes no hint.
func (o *office) playDay(r *rig, date string, random *rand.Rand) {
	for _, name := range []string{o.name + "A", o.name + "B", o.name + "C", "eve"} {
		p, way := r.player(name).inClub(o.name), random.IntN(5)
		if way == 0 {
			o.streaks[name] = 0
			continue
		}
		if o.points[name] == nil {
			o.points[name] = map[string]int{}
		}
		o.streaks[name]++
		o.points[name][date] = 10
		if way <= 2 && name != "eve" {
			p.types("/daily ladder")
			p.types("/wordbot hint")
			o.points[name][date] = 8
		}
		p.solves()
	}
}

func sumOfBest(count int, points []int) (sum int) {
	slices.Sort(points)
	for _, p := range points[max(len(points)-count, 0):] {
		sum += p
	}
	return sum
}

// bestOfMonth adds up the best 20 days in a date's month.
func bestOfMonth(days map[string]int, date string) int {
	days = maps.Clone(days)
	maps.DeleteFunc(days, func(day string, _ int) bool { return day[:7] != date[:7] })
	return sumOfBest(20, slices.Collect(maps.Values(days)))
}

// scoreTeam counts the best three, without anybody who has played the date in an earlier team.
func (o *office) scoreTeam(date string, earlier *office) {
	var points []int
	for name, days := range o.points {
		if earlier == nil || earlier.points[name][date] == 0 {
			points = append(points, days[date])
		}
	}
	o.teamDays[date] = sumOfBest(3, points)
}

// pointsShown reads the lines of a table, in any language.
func pointsShown(text, name string) map[string]int {
	points := map[string]int{}
	for _, line := range regexp.MustCompile(name+`[^\d\n]+(\d+)`).FindAllStringSubmatch(text, -1) {
		points[line[1]], _ = strconv.Atoi(line[2])
	}
	return points
}

func (o *office) checkTable(r *rig, date string) {
	reader, want := r.player("admin").inClub(o.name), map[string]int{}
	for name, days := range o.points {
		want[name] = sumOfBest(len(days), slices.Collect(maps.Values(days)))
		streak, err := standings.Streak(r.store.Read(r.Context(), reader.group), platform.ID(name), calendar.Date(date))
		if r.must(err); days[date] > 0 && streak != o.streaks[name] {
			r.Errorf("on %s %s has a streak of %d in %s, want %d", date, name, streak, o.name, o.streaks[name])
		}
	}
	if shown := textOf(reader.types("/wordbot top all")); !maps.Equal(pointsShown(shown, `@(\w+) \|`), want) {
		r.Errorf("on %s %s shows\n%s\nwant %v", date, o.name, shown, want)
	}
}

// checkTeams reads the season's table, whose lines follow the day's.
func checkTeams(r *rig, date string, teams ...*office) {
	want := map[string]int{}
	for _, o := range teams {
		want[o.team] = bestOfMonth(o.teamDays, date)
	}
	for _, o := range teams {
		if shown := textOf(r.player("admin").at(o.name).types("/wordbot top league")); !maps.Equal(pointsShown(shown, `(Owls|Larks)`), want) {
			r.Errorf("on %s %s shows\n%s\nwant %v", date, o.name, shown, want)
		}
	}
}

func (o *office) checkChampion(r *rig) {
	best := 0
	for _, days := range o.points {
		best = max(best, bestOfMonth(days, "2027-10"))
	}
	posts := r.platform.posts(o.name + "/season/2027-10")
	posts = slices.DeleteFunc(posts, func(m message) bool { return !strings.HasSuffix(m.key, "2027-10") })
	if len(posts) != 1 {
		r.Fatalf("%s has %d posts of the season", o.name, len(posts))
	}
	shown := textOf(posts[0].Reply)
	if crowned := regexp.MustCompile(`@(\w+)\D+(\d+)`).FindStringSubmatch(shown); crowned == nil ||
		bestOfMonth(o.points[crowned[1]], "2027-10") != best || crowned[2] != strconv.Itoa(best) {
		r.Errorf("%s should crown a player with %d points:\n%s", o.name, best, shown)
	}
}
