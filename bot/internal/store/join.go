package store

import (
	"database/sql"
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
