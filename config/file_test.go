package config_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/wordbot/wordbot/config"
)

func TestSaveKeepsEveryOtherLine(t *testing.T) {
	changes := map[string]string{"DISCORD_TOKEN": "a.b.c", "SLACK_BOT_TOKEN": ""}
	for name, c := range map[string]struct{ before, after string }{
		"empty":          {"", "DISCORD_TOKEN=a.b.c\n"},
		"no final end":   {"# mine\nOTHER='x y' # z\nnot a setting", "# mine\nOTHER='x y' # z\nnot a setting\nDISCORD_TOKEN=a.b.c\n"},
		"the example":    {"DISCORD_TOKEN=\n\n#DISCORD_TOKEN=old\n", "DISCORD_TOKEN=a.b.c\n\n#DISCORD_TOKEN=old\n"},
		"a comment":      {"export DISCORD_TOKEN = \"x #y\"  # test bot\n", "export DISCORD_TOKEN=a.b.c  # test bot\n"},
		"only a comment": {"DISCORD_TOKEN= # here\n", "DISCORD_TOKEN=a.b.c # here\n"},
		"twice":          {"DISCORD_TOKEN=x\nA=1\n\"discord_token=y\"\n", "DISCORD_TOKEN=a.b.c\nA=1\nDISCORD_TOKEN=a.b.c\n"},
		"a longer name":  {"DISCORD_TOKEN_OLD=x\n", "DISCORD_TOKEN_OLD=x\nDISCORD_TOKEN=a.b.c\n"},
		"taken out":      {"SLACK_BOT_TOKEN=xoxb-1\n", "#SLACK_BOT_TOKEN=xoxb-1\nDISCORD_TOKEN=a.b.c\n"},
		"CRLF":           {"A=1\r\n\r\nB=2", "A=1\r\n\r\nB=2\r\nDISCORD_TOKEN=a.b.c\r\n"},
		"a BOM":          {"\ufeffDISCORD_TOKEN=x\n# é\n", "DISCORD_TOKEN=a.b.c\n# é\n"},
		"UTF-16":         {"\xff\xfe#\x00\xe9\x00\r\x00\n\x00", "#é\r\nDISCORD_TOKEN=a.b.c\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			// Notepad's name is kept, since a new .env would hide that file's lines.
			folder := t.TempDir()
			path := filepath.Join(folder, ".env.txt")
			if err := os.WriteFile(path, []byte(c.before), 0o644); err != nil {
				t.Fatal(err)
			}
			for range 2 {
				if err := config.FileIn(folder).Save(changes); err != nil {
					t.Fatal(err)
				}
				checkSaved(t, path, c.after)
			}
		})
	}
}

func checkSaved(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
	if info, _ := os.Stat(path); info.Mode() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %v", info.Mode())
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestSaveWritesThroughALink(t *testing.T) {
	folder, target := t.TempDir(), filepath.Join(t.TempDir(), "settings")
	relative, _ := filepath.Rel(folder, target)
	if err := os.Symlink(relative, filepath.Join(folder, ".env")); err != nil {
		t.Skip(err)
	}
	// The first save makes the target, and the second replaces it.
	for _, contact := range []string{"https://example.com/?a&b#c", "o'neil@example.com"} {
		if err := config.FileIn(folder).Save(map[string]string{"WORDBOT_CONTACT": contact}); err != nil {
			t.Fatal(err)
		}
		checkSaved(t, target, `WORDBOT_CONTACT="`+contact+"\"\n")
		if values, problems := config.FileIn(folder).Values(nil); values["WORDBOT_CONTACT"] != contact {
			t.Errorf("read back %v, %v", values, problems)
		}
	}
}
