package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrStaleLog means that a backup was restored, and the -wal file of the database that it replaced is still there.
var ErrStaleLog = errors.New("the database is a backup, and the -wal file beside it belongs to another")

// A move needs less than roomToMove. SQLite's log alone grows to half of roomToRun.
const roomToMove, roomToRun = 128 << 10, 8 << 20

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func sizeOf(path string) int64 {
	if info, err := os.Stat(path); err == nil {
		return info.Size()
	}
	return 0
}

// resolved follows links, since SQLite keeps its other files beside the target.
func resolved(file string) string {
	target, _ := filepath.EvalSymlinks(file)
	return cmp.Or(target, file)
}

// checkFiles tries all that SQLite writes to: the file, the two beside it, and their folder.
func checkFiles(ctx context.Context, database string) error {
	database = resolved(database)
	for _, path := range []string{database, database + "-wal", database + "-shm"} {
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			err = errors.Unwrap(err)
		case !info.Mode().IsRegular():
			err = errors.New("not a file")
		default:
			err = mayWrite(path)
		}
		if err != nil {
			return fmt.Errorf("%w: %s: %s", ErrReadOnly, path, err.Error())
		}
	}
	if err := tryWriting(filepath.Dir(database), 0); err != nil {
		return fmt.Errorf("%w: no file can be made in %s: %s", ErrReadOnly, filepath.Dir(database), err.Error())
	}
	// SQLite would write over such a file, as if it were empty.
	if sizeOf(database) == 1 {
		return fmt.Errorf("%w: the file is not a database", ErrDamaged)
	}
	return checkLog(ctx, database)
}

// checkLog finds a -wal file beside a database that has never had one. SQLite would apply it, and so ruin the database.
func checkLog(ctx context.Context, database string) error {
	if sizeOf(database+"-wal") == 0 {
		return nil
	}
	db, err := openSQLite(database, 1, "mode=ro&immutable=1")
	if err != nil {
		return err
	}
	defer db.Close()
	// That byte of the header is 2 in WAL mode. If it cannot be read, the later checks say why.
	if never, _ := value[bool](session{ctx: ctx, db: db}, `SELECT hex(substr(data, 19, 1)) = '01' FROM sqlite_dbpage WHERE pgno = 1`); never {
		return ErrStaleLog
	}
	return nil
}

// checkRoom reports whether a SQLite database could grow by some bytes, without touching it.
func checkRoom(database string, room int64) error {
	database = resolved(database)
	if !mayGrowTo(max(sizeOf(database), sizeOf(database+"-wal")) + room) {
		return fmt.Errorf("%w: it is at or near this process's limit on the size of a file, which acts as a full disk", ErrNoRoom)
	}
	if err := tryWriting(filepath.Dir(database), room); err != nil {
		return fmt.Errorf("%w: its disk is full, or nearly: %s", ErrNoRoom, err.Error())
	}
	return nil
}

// tryWriting makes a file and removes it. That meets quotas too, which a disk's count of free space leaves out.
func tryWriting(folder string, size int64) error {
	probe, err := os.CreateTemp(folder, ".wordbot-*")
	if err != nil {
		return errors.Unwrap(err)
	}
	// Windows removes no open file. Elsewhere this leaves nothing behind after a kill.
	if os.Remove(probe.Name()) != nil {
		defer os.Remove(probe.Name())
	}
	// A disk that compresses would need no room for zeros.
	_, err = io.CopyN(probe, rand.Reader, size)
	err = cmp.Or(err, probe.Close())
	return cmp.Or(errors.Unwrap(err), err)
}
