//go:build unix

package store

import (
	"os"
	"syscall"
)

// mayWrite does not open the file, since closing it would drop this process's locks on it.
func mayWrite(path string) error {
	const readAndWrite = 4 | 2
	return syscall.Access(path, readAndWrite)
}

func mayGrowTo(size int64) bool {
	var limit syscall.Rlimit
	return syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit) != nil || uint64(size) <= uint64(limit.Cur) //nolint:unconvert // it is signed on some systems
}

// InUse reports whether another process has a SQLite file open, by the lock that each holds. This process must not have it open.
func InUse(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	return syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
