package trial

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// scenarios holds those of one trial, and what they share.
type scenarios struct {
	// trap is told of each move, so that a kill can be aimed at one.
	trap    trap
	words   []string
	ladders [][]string
	leagues leagues
	// slackDay is closed once the workspace has the day that it keeps for the whole trial, and its league.
	slackDay    chan struct{}
	slackLeague *league

	firstGroup int
	postLimit  time.Duration
	all        []*scenario
	faultAt    atomic.Int64
	// recovered counts the moves that were stored although their answer was lost.
	moves, recovered atomic.Int64
	done             playedOut
}

// playedOut counts the scenarios of each kind that reached their end. It is safe for concurrent use.
type playedOut struct {
	mu    sync.Mutex
	kinds []string
}

func (p *playedOut) add(kind string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.kinds = append(p.kinds, kind)
}

func (p *playedOut) report(r *Report) {
	counts := map[string]int{}
	for _, kind := range p.kinds {
		counts[kind]++
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		r.figure("  "+kind+" played out", "%d", counts[kind])
	}
}

func newScenarios(r *run, firstGroup int, postLimit time.Duration) *scenarios {
	german() // unpacking it later would take processor time from the bot
	return &scenarios{
		words: wordsButOne(r, board), ladders: relayLadders(), slackDay: make(chan struct{}),
		firstGroup: firstGroup, postLimit: postLimit,
	}
}

func (ss *scenarios) noteFault() { ss.faultAt.Store(time.Now().UnixNano()) }

// lastFault is long ago if there has been none.
func (ss *scenarios) lastFault() time.Time { return time.Unix(0, ss.faultAt.Load()) }

// livePuzzles may be called once the scenarios have ended.
func (ss *scenarios) livePuzzles() (ladders []livePuzzle) {
	for _, s := range ss.all {
		ladders = append(ladders, s.live...)
	}
	return ladders
}

// report audits the scenarios, which must all have ended.
func (ss *scenarios) report(r *run) {
	var l ledger
	var failures []string
	asked, came := 0, 0
	for _, s := range ss.all {
		l.audit(s.String(), s.platform.posts(s.place), s.expected)
		direct := s.platform.posts(s.inPrivate())
		l.audit(s.String()+", directly", direct, s.direct)
		asked, came = asked+len(s.direct), came+min(len(direct), 1)
		if s.failure != nil {
			failures = append(failures, fmt.Sprintf("%v: %v", s, s.failure))
		}
	}
	r.figure("groups", "%d", len(ss.all))
	ss.done.report(r.Report)
	reportReminders(r.Report, came, asked)
	ss.leagues.report(r)
	r.require(ss.moves.Load() > 0, "moves acknowledged", "%d", ss.moves.Load())
	r.figure("  stored at a try whose answer was lost", "%d", ss.recovered.Load())
	r.none("games stalled, or with a move lost or doubled", failures)
	l.reportPosts(r.Report, ss.postLimit)
}
