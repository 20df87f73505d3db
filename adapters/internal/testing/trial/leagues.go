package trial

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"sync"
)

const (
	// leagueSize fills one page of the table.
	leagueSize    = 10
	workspaceTeam = "Team0x"
	// A team's day is the points of its best three, and a shortest ladder earns 10.
	teamPlayers, ladderPoints = 3, 10
)

var (
	invitationShown = regexp.MustCompile(`/wordbot-admin league join \w+`)
	teamShown       = regexp.MustCompile(`(Team\d+x)\D+(\d+) points?`)
)

func teamName(group int) string { return fmt.Sprintf("Team%dx", group) }

// createLeague and joinLeague allow for an earlier try whose answer was lost.
func createLeague(r *run, p platform, a actor, team string) {
	askUntilAnswered(r, p, a.seated(adminSeat), "/wordbot-admin league create Trial League as "+team, "To invite a group", "only one league")
}

func joinLeague(r *run, host platform, member actor, p platform, a actor) {
	invitation := askUntilAnswered(r, host, member.seated(adminSeat), "/wordbot-admin league invite", "To invite a group")
	line := invitationShown.FindString(invitation.text) + " as " + teamName(a.group)
	askUntilAnswered(r, p, a.seated(adminSeat), line+thenJoin, "now plays in", "only one league")
}

// leagues are those of a trial's scenarios. It is safe for concurrent use.
type leagues struct {
	mu    sync.Mutex
	all   []*league
	seats int // that are taken, in all of them
}

// league is what its teams' players were told.
type league struct {
	// founder is set before founded is closed, unless the founding failed.
	founder *scenario
	founded chan struct{}

	mu      sync.Mutex
	solvers map[string]int // by team
	tasks   map[string]bool
}

// seat returns the league that a new team belongs in, and whether it is the first there.
func (ls *leagues) seat() (l *league, founds bool) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	founds = ls.seats%leagueSize == 0
	if founds {
		ls.all = append(ls.all, &league{founded: make(chan struct{}), solvers: map[string]int{}, tasks: map[string]bool{}})
	}
	ls.seats++
	return ls.all[len(ls.all)-1], founds
}

func (l *league) enter(team string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.solvers[team] = 0
}

func (l *league) solved(team string, ladder []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.solvers[team]++
	l.tasks[ladder[0]+" to "+ladder[len(ladder)-1]] = true
}

func (s *scenario) found(r *run, l *league, team string) {
	defer close(l.founded)
	s.keepDayOpen(r)
	createLeague(r, s.platform, s.place, team)
	l.founder = s
	l.enter(team)
}

func (s *scenario) join(r *run, l *league) {
	<-l.founded
	if l.founder == nil {
		r.fail("its league was never founded")
	}
	l.enter(teamName(s.place.group))
	joinLeague(r, l.founder.platform, l.founder.place, s.platform, s.place)
}

// leagueTeam is a server that founds or joins a league, gets its daily post and solves its ladder.
func (s *scenario) leagueTeam(r *run) {
	team := teamName(s.place.group)
	l, founds := s.leagues.seat()
	if founds {
		s.found(r, l, team)
	} else {
		s.join(r, l)
	}
	s.postNow(r)
	ladder := s.solveDaily(r)
	l.solved(team, ladder)
	s.recheckDaily(r, ladder)
}

// report asks each founder for its league's table. The teams must have stopped playing.
func (ls *leagues) report(r *run) {
	var faults []string
	for _, l := range ls.all {
		if l.founder == nil {
			continue // its scenario has said why
		}
		err := r.part(r.ctx, func(r *run) { r.must(l.check(l.founder.ask(r, "/wordbot top league", "This season"))) })
		if err != nil {
			faults = append(faults, fmt.Sprintf("%v: %v", l.founder, err))
		}
	}
	r.figure("  leagues", "%d, with %d teams", len(ls.all), ls.seats)
	r.none("leagues with a wrong table or unlike puzzles", faults)
}

// check holds a league's table of the day to the ladders that were solved.
func (l *league) check(shown answer) error {
	if len(l.tasks) > 1 {
		return fmt.Errorf("the teams had different ladders: %v", l.tasks)
	}
	today, _, _ := strings.Cut(shown.text, "This season")
	got, want := answer{text: today}.table(teamShown), map[string]int{}
	for team, solvers := range l.solvers {
		want[team] = min(solvers, teamPlayers) * ladderPoints
	}
	if !maps.Equal(got, want) {
		return fmt.Errorf("the teams earned %v, and the bot shows %q", want, shown.text)
	}
	return nil
}
