package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// qualified puts a table's name before each column of a list, for a statement that joins tables.
func qualified(table, list string) string {
	names := strings.Split(list, ",")
	for i, name := range names {
		names[i] = table + "." + strings.TrimSpace(name)
	}
	return strings.Join(names, ", ")
}

// allJoined is [all] for a query with outer joins. A NULL leaves its field as it is.
func allJoined[T any](s session, into func(*T) columns, query string, args ...any) ([]T, error) {
	return scanAll(s, query, args, func(rows *sql.Rows, row *T) error {
		fields := into(row)
		nulls, probes := make([]isNull, len(fields)), make(columns, len(fields))
		for i := range nulls {
			probes[i] = &nulls[i]
		}
		if err := rows.Scan(probes...); err != nil {
			return err
		}
		for i, null := range nulls {
			if null {
				fields[i] = probes[i]
			}
		}
		return rows.Scan(fields...)
	})
}

// isNull reads only whether a column is NULL.
type isNull bool

func (n *isNull) Scan(src any) error {
	*n = src == nil
	return nil
}

// nilUnless returns a joined row, or nil if the join found none.
func nilUnless[T any](found bool, row T) *T {
	if !found {
		return nil
	}
	return &row
}

// placeholders returns count parameters from a number on, as "$2, $3".
func placeholders(from, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = "$" + strconv.Itoa(from+i)
	}
	return strings.Join(list, ", ")
}

// upsert returns the statement that stores a group's row, in place of any that has the same key.
// Its arguments are the group, and then a value for each column of the list.
func upsert(table, list string, key ...string) string {
	names := strings.Fields(strings.ReplaceAll(list, ",", " "))
	var changes []string
	for _, name := range names {
		if !slices.Contains(key, name) {
			changes = append(changes, name+" = excluded."+name)
		}
	}
	return fmt.Sprintf(`INSERT INTO %s (group_id, %s) VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %s`,
		table, list, placeholders(1, len(names)+1), strings.Join(append([]string{"group_id"}, key...), ", "), strings.Join(changes, ", "))
}

// save runs a statement from [upsert] with a row's columns, and any values that follow them.
func (t *Tx) save(statement string, row columns, more ...any) error {
	return t.exec(statement, slices.Concat(columns{t.group}, row, more)...)
}
