package store

import (
	"regexp"
	"slices"
	"testing"
)

func TestEveryTableThatNamesAUserIsExported(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		namesUser := regexp.MustCompile(`user|starter|installer|owner|holder|member|player_id|_by$`)
		for _, table := range lastingTables() {
			rows, err := s.reader.QueryContext(t.Context(), `SELECT * FROM `+table+` LIMIT 0`)
			must(t, err)
			names, err := rows.Columns()
			must(t, err, rows.Err(), rows.Close())
			exported := slices.ContainsFunc(personalTables(), func(p personalTable) bool { return p.name == table })
			// totalled_user is only the place that a task has reached.
			named := slices.ContainsFunc(names, func(name string) bool { return namesUser.MatchString(name) && name != "totalled_user" })
			if named != exported {
				t.Errorf("%s: names a user is %v, and in personalTables is %v", table, named, exported)
			}
		}
	})
}
