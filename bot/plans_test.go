package bot

import (
	"database/sql"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// ofOneGroup matches the steps of a plan that find rows by their group, their user or an id.
var ofOneGroup = regexp.MustCompile(`\((group_id|id|parent_id|league_id|user_id|player_key|day_key|digest|name|rowid)=`)

// A statement that reads every group's rows is quick in a test, and brings down a bot that has thousands.
func TestNoCommandReadsEveryGroupsRows(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin").inClub("own"), r.player("ann").inClub("own")
	r.player("admin").at("own").types("/wordbot-admin club start")
	admin.types("/wordbot-admin league create Cup as Owls")
	statements := r.statements(func() {
		ann.solves()
		for _, line := range []string{"/ladder hit cog", "/wordbot top", "/wordbot top league", "/daily theme", "/guess zzzz", "/wordbot top theme", "/wordbot stats", "/wordbot-admin status", "/wordbot-admin club"} {
			admin.send(admin.request(line))
		}
	})
	db, err := sql.Open("sqlite", r.options.Database)
	r.must(err)
	defer db.Close()
	var tables string
	r.must(db.QueryRow(`SELECT group_concat(name, '|') FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('blocks', 'goose_db_version')`).Scan(&tables))
	readsTable := regexp.MustCompile(`^(SCAN|SEARCH) (` + tables + `)\b`)
	slices.Sort(statements)
	for _, statement := range slices.Compact(statements) {
		// The sweep for due tasks is no command's.
		if strings.Contains(statement, "river_job") || strings.Contains(statement, "FROM tasks WHERE platform") {
			continue
		}
		steps, err := db.Query("EXPLAIN QUERY PLAN "+statement, make([]any, 40)...)
		r.must(err)
		for steps.Next() {
			var step string
			r.must(steps.Scan(new(int), new(int), new(int), &step))
			if readsTable.MatchString(step) && !ofOneGroup.MatchString(step) {
				t.Errorf("%s\nin %.200s", step, statement)
			}
		}
		r.must(steps.Err())
	}
}
