package trial

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	_ "modernc.org/sqlite" // to count the bot's rows

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

const (
	floodRate, floodSeconds = 1000, 15
	// mostSlowing is what a flood may add to the 99th percentile of the groups' commands.
	mostSlowing = 50 * time.Millisecond
	// mostLogged is in bytes, and is far less than a line for each request.
	mostLogged = 10_000
)

// stranger makes the nth request of a flood, which the bot must not accept.
type stranger func(r *run, origin string, n int) (status int, accepted bool, err error)

// flood sends strangers' requests straight to the bot's listener: first to a bot at rest, which
// must store nothing, and then beside a crowd, whose commands must take as long as before.
func flood(r *run) {
	w := startWorkspaces(r)
	d := startDiscord(r, fakediscord.Options{})
	bot := launchOn(r, w, new(trap).front(r, d)...)
	bot.awaitConnection(r, d)
	floods := []struct {
		name string
		send stranger
	}{{"unsigned requests", unsignedRequest}, {"install attempts", installAttempt}}
	seconds := r.scaled(floodSeconds)

	r.sleep(3 * time.Second) // for the work of the start
	rows, logged := countRows(r), bot.logSize(r)
	for _, f := range floods {
		pour(r, bot, f.name+" to a bot at rest", f.send, max(seconds/3, 1))
	}
	var grown []string
	for table, count := range countRows(r) {
		if count != rows[table] {
			grown = append(grown, fmt.Sprintf("%s went from %d to %d rows", table, rows[table], count))
		}
	}
	r.none(fmt.Sprintf("  tables that changed, of %d", len(rows)), grown)
	logged = bot.logSize(r) - logged
	r.require(logged <= mostLogged, "  logged", "%d bytes (limit %d)", logged, mostLogged)

	rig := gatherOn(r, bot, w, workspaceGroups)
	play := func(r *run) stretch { return rig.measure(r, workspaceRate, upTo(workspaceRate*seconds)) }
	rig.measure(r, workspaceRate, upTo(3*workspaceRate)) // the indexes are built at first use
	quiet := judge(play(r).exchanges, noPuzzles)
	quiet.require(r.Report, quiet.held(), "commands with no flood", quiet.String())
	for _, f := range floods {
		var s stretch
		loads := []func(*run){
			func(r *run) { s = play(r) },
			func(r *run) { pour(r, bot, f.name+" beside the groups", f.send, seconds) },
		}
		r.sideBySide(len(loads), len(loads), func(r *run, i int) { loads[i](r) })
		t := judge(s.exchanges, noPuzzles)
		t.require(r.Report, t.held(), "  commands meanwhile", t.String())
		r.within("  their 99th percentile", t.percentile(99), (quiet.percentile(99) + mostSlowing).Round(time.Millisecond))
	}
	r.checkRules(w)
	r.checkRules(d)
	r.figure("peak resident memory", "%.0f MB", bot.peakResident(r)/megabyte)
}

// pour keeps a flood's timetable, and requires every request to be turned away.
func pour(r *run, bot *process, label string, send stranger, seconds int) {
	n := 0
	exchanges := keepTimetable(r, floodRate, upTo(floodRate*seconds), func() command {
		own := n
		n++
		return command{send: func() (answer, outcome) {
			switch status, accepted, err := send(r, bot.web, own); {
			case err != nil:
				return answer{text: err.Error()}, unanswered
			case accepted:
				return answer{text: strconv.Itoa(status)}, wrong
			default:
				return answer{}, outcome("with status " + strconv.Itoa(status))
			}
		}}
	})
	t := judge(exchanges, nil)
	r.require(t.outcomes[wrong]+t.outcomes[unanswered] == 0, label, "%d a second: %s", floodRate, t.counts())
}

// unsignedRequest takes turns between the platforms, and between no signature and a wrong one. One in fifty has 500 kB.
func unsignedRequest(r *run, origin string, n int) (status int, accepted bool, err error) {
	path, body := "/slack/events", fmt.Sprintf("command=%%2Fdaily&team_id=T000001&channel_id=C1N1&user_id=U%d&trigger_id=%d&text=", n, n)
	if n%2 == 1 {
		path, body = "/discord/interactions", fmt.Sprintf(`{"id":"%d","type":2,"guild_id":"%d","data":{"name":"daily"}}`, n, n)
	}
	if n%200 < 4 {
		body += strings.Repeat(" ", 500_000)
	}
	request, err := http.NewRequestWithContext(r.ctx, http.MethodPost, origin+path, strings.NewReader(body))
	if err != nil {
		return 0, false, err
	}
	if n%4 >= 2 {
		fakeslack.Sign(request.Header, "a guess", time.Now(), "")
		request.Header.Set("X-Signature-Timestamp", strconv.FormatInt(time.Now().Unix(), 10))
		request.Header.Set("X-Signature-Ed25519", strings.Repeat("01", 64))
	}
	// The bot may refuse a long body by closing the connection before it has all been sent.
	page, err := r.site.send(request)
	if err != nil && len(body) > 500_000 {
		return 0, false, nil
	}
	return page.status, page.status < http.StatusBadRequest, err
}

// installAttempt takes turns between going no further than Slack's page, a state that is made up, and a code that is.
func installAttempt(r *run, origin string, n int) (status int, accepted bool, err error) {
	var page visited
	switch n % 3 {
	case 0:
		page, err = r.site.visit(r.ctx, origin+"/slack/install", nil)
		return page.status, false, err
	case 1:
		page, err = r.site.visit(r.ctx, fmt.Sprintf("%s/slack/oauth?state=%d&code=%d", origin, n, n), nil)
	default:
		page, err = r.site.install(r.ctx, origin, func(string) string { return strconv.Itoa(n) })
	}
	return page.status, page.location != "", err
}

// countRows reads the bot's SQLite file. It leaves out River's tables, whose rows come and go with the clock.
func countRows(r *run) map[string]int {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(r.Folder, "wordbot.db")+"?mode=ro")
	r.must(err)
	defer db.Close()
	var tables string
	r.must(db.QueryRowContext(r.ctx, "SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'river%'").Scan(&tables))
	counts := map[string]int{}
	for table := range strings.FieldsSeq(tables) {
		var count int
		r.must(db.QueryRowContext(r.ctx, `SELECT count(*) FROM "`+table+`"`).Scan(&count))
		counts[table] = count
	}
	return counts
}

func (p *process) logSize(r *run) int64 {
	info, err := os.Stat(p.log)
	r.must(err)
	return info.Size()
}
