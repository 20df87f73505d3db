package store

import (
	"errors"
	"os"
	"syscall"
)

func mayWrite(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return errors.Unwrap(err)
	}
	return file.Close()
}

func mayGrowTo(int64) bool { return true }

// InUse reports whether another process has a SQLite file open. This process must not have it open.
func InUse(path string) bool {
	const unshared, sharingViolation = 0, syscall.Errno(32)
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	file, err := syscall.CreateFile(name, syscall.GENERIC_READ, unshared, nil, syscall.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = syscall.CloseHandle(file)
	}
	return errors.Is(err, sharingViolation)
}
