//go:build unix

package main

import (
	"os"
	"runtime/debug"
	"syscall"
)

// abortOnCrash makes a panic or a fatal error of the runtime end the process by SIGABRT.
// Go's own exit status for those is statusBadInput, after which the service stays down.
func abortOnCrash() {
	debug.SetTraceback("crash")
	// A core file would hold the tokens, so there is one only for somebody who asks Go for it.
	if os.Getenv("GOTRACEBACK") != "crash" {
		_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // lowering a limit cannot fail
	}
}
