package console

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
)

// commandsFor returns what the editor makes of keys that arrive a byte at a time.
func commandsFor(t *testing.T, keys string) []string {
	t.Helper()
	e := newEditor(iotest.OneByteReader(strings.NewReader(keys)), io.Discard, newScreen(io.Discard, time.Now), func(string) []string { return nil })
	var commands []string
	for {
		command, err := e.readLine("> ")
		if errors.Is(err, io.EOF) {
			return commands
		} else if err != nil {
			t.Fatal(err)
		}
		commands = append(commands, command)
	}
}

func TestPaste(t *testing.T) {
	paste := func(text string) string { return pasteStart + text + pasteEnd }
	for name, c := range map[string]struct {
		keys string
		want []string
	}{
		"rows after a typed command":  {"/grid " + paste("ABCE\rSFCS\rADEE\r") + "see\r", []string{"/grid ABCE\nSFCS\nADEE\nsee"}},
		"a spreadsheet's cells":       {"/grid " + paste("A\tB\r\nC\tD") + "\r", []string{"/grid A\tB\nC\tD"}},
		"several commands":            {paste("/as ann\n/grid AB\nCD\n  /daily") + "\r", []string{"/as ann", "/grid AB\nCD", "  /daily"}},
		"comments":                    {paste("/daily\n# next\nhelp") + "\r", []string{"/daily", "# next", "help"}},
		"rows that start with a hole": {paste("/grid ABC\n#DE\n# F G\n# the end") + "\r", []string{"/grid ABC\n#DE\n# F G", "# the end"}},
		"control characters":          {paste("/ladder\x03 hit\x04 cog") + "\r", []string{"/ladder hit cog"}},
		"no Enter after it":           {paste("/quit\r"), nil},
		"typing after it":             {paste("a") + "\rb\r\r", []string{"a", "b", ""}},
		"more than a typed line has":  {paste(strings.Repeat("a", 6000)) + "\r", []string{strings.Repeat("a", 6000)}},
	} {
		if diff := cmp.Diff(c.want, commandsFor(t, c.keys)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("/grid A\tB\r\nC\tD\n/quit\x03")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, pasteEnd) {
			return
		}
		keys, err := io.ReadAll(&pasteReader{keyboard: strings.NewReader(pasteStart + text + pasteEnd + "\r")})
		if first := strings.IndexAny(string(keys), "\r\n\x03\x04"); err != nil || first != len(keys)-1 {
			t.Errorf("the paste ends the line itself, or Enter does not: %q, %v", keys, err)
		}
	})
}
