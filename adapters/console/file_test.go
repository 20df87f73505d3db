package console

import (
	"os"
	"runtime"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAFileIsPrivateAndOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, data := range []string{"first", "second"} {
		saveFile(chat.Reply{File: &chat.File{Name: "a.csv", Data: []byte(data)}})
	}
	for name, want := range map[string]string{"a.csv": "first", "a-2.csv": "second"} {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Fatalf("%s holds %q: %v", name, got, err)
		}
		if info, _ := os.Stat(name); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
	}
}
