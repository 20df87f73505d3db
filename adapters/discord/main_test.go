package discord

import (
	"flag"
	"testing"
)

// These tests mostly wait, so many more can run at once than there are cores. A flag
// on the command line is parsed later, and still chooses another number.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "64")
	m.Run()
}
