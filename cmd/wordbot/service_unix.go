//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"syscall"
)

// becomeService starts this program again in place of this process. It returns only if it cannot.
func becomeService(uid, gid int, args, environment []string) error {
	self, err := os.Executable()
	if err = cmp.Or(err, syscall.Setgroups(nil), syscall.Setgid(gid), syscall.Setuid(uid), os.Chdir(serviceFolder)); err == nil {
		syscall.Umask(0o077)
		err = syscall.Exec(self, append([]string{self}, args...), environment)
	}
	return fmt.Errorf("%s cannot be run as the user %s: %w", self, serviceAccount, err)
}
