//go:build unix

package config

import (
	"os"
	"syscall"
)

// keepToOwner gives a draft the owner of the file that it replaces, which matters when root makes the change.
// The draft's mode is 0600 already.
func keepToOwner(draft *os.File, replaced string) error {
	if info, err := os.Stat(replaced); err == nil && os.Geteuid() == 0 {
		owner := info.Sys().(*syscall.Stat_t)
		return draft.Chown(int(owner.Uid), int(owner.Gid))
	}
	return nil
}
