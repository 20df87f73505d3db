package trial

import (
	"regexp"
	"strings"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const germanDailyPost, germanLadder = "Tagesrätsel ·", "Wortleiter des Tages"

var germanLadderTask = regexp.MustCompile(`Von (\p{L}+) nach (\p{L}+)[,:]`)

func german() *lexicon.Lexicon {
	language, _ := lexicon.FindLanguage("de")
	return language.Lexicon()
}

// club is a German channel of an English group. It gets its own post at its own hour, and its player types in German.
func (s *scenario) club(r *run) {
	s.awaitDay(r)
	started := askUntilAnswered(r, s.platform, s.place.seated(adminSeat), "/wordbot-admin club start de", "ein Club", "clubs at most")
	if _, shared := s.platform.(slack); shared && started.says("clubs at most") {
		return // a large trial fills its one workspace
	}
	ends := germanLadderTask.FindStringSubmatch(s.postOnSchedule(r, germanDailyPost).text)
	if ends == nil {
		r.fail("the club's post has no ladder")
	}
	q := ladder.Query{From: strings.ToLower(ends[1]), To: strings.ToLower(ends[2])}
	s.live = []livePuzzle{{ends: [2]string{q.From, q.To}}}
	solved, err := ladder.Solve(r.ctx, german(), q)
	r.must(err)

	theme := s.ask(r, "/daily thema", "")
	s.live = append(s.live, liveTheme(theme))
	if _, letters := theme.tiles(); len(letters) != weeklyTiles {
		r.fail("the club's theme has the tiles %q", string(letters))
	}
	s.ask(r, "/daily leiter", ends[1]+" nach "+ends[2])
	s.climb(r, s.place.seat, solved.Path)
	<-s.disturbed.Done()
	r.must(showsSteps(s.ask(r, "/daily leiter", germanLadder), solved.Steps))
	s.done.add("clubs")
}
