package main

// abortOnCrash does nothing, since Windows has no signal to end a process by.
func abortOnCrash() {}
