//go:build unix

package store

import "syscall"

// mayWrite does not open the file, since closing it would drop this process's locks on it.
func mayWrite(path string) error {
	const readAndWrite = 4 | 2
	return syscall.Access(path, readAndWrite)
}
