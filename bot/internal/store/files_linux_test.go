package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// leaveRoot makes file modes bind, for the rest of a test that is not parallel.
func leaveRoot(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	if err := syscall.Setresuid(nobody, nobody, 0); err != nil {
		t.Skip("file modes do not bind root, and it cannot become another user:", err)
	}
	t.Cleanup(func() { must(t, syscall.Setresuid(0, 0, 0)) })
	t.Setenv("TMPDIR", "/tmp") // root's own may be closed to others
	t.Setenv("GOTMPDIR", "")
}

func TestCheckFindsWhatCannotBeWritten(t *testing.T) {
	leaveRoot(t)
	for _, name := range []string{"wordbot.db", "wordbot.db-wal", "wordbot.db-shm", "."} {
		database := closedDatabase(t)
		link := filepath.Join(t.TempDir(), "link.db")
		must(t, os.Symlink(database, link), os.WriteFile(database+"-wal", nil, 0o600), os.WriteFile(database+"-shm", nil, 0o600))
		locked := filepath.Join(filepath.Dir(database), name)
		must(t, os.Chmod(locked, 0o500))
		for _, path := range []string{database, link} {
			if err := check(t, path); !errors.Is(err, ErrReadOnly) || !strings.Contains(err.Error(), locked+":") {
				t.Errorf("with %s locked, %s gave %v", name, path, err)
			}
		}
		must(t, os.Chmod(locked, 0o700), check(t, database))
	}
}
