package command

import (
	"slices"
	"strings"
	"testing"
)

func FuzzCutName(f *testing.F) {
	f.Add("Yesterday’s hunt, please")
	names := []string{"ladder", "hunt"}
	f.Fuzz(func(t *testing.T, text string) {
		name, rest := cutName(text, names)
		if name != "" && !slices.Contains(names, name) || rest != strings.TrimSpace(rest) {
			t.Errorf("%q gives %q and %q", text, name, rest)
		}
	})
}
