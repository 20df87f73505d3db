package units

import "testing"

func TestCut(t *testing.T) {
	for text, want := range map[string]string{
		"":      "",
		"cold":  "cold",
		"colds": "col…",
		"가나다라":  "가나다라",
		"🟩🟩":    "🟩🟩",
		"🟩🟩a":   "🟩…",
		"a🟩🟩":   "a🟩…",
	} {
		if got := Cut(text, 4); got != want || Count(got) > 4 {
			t.Errorf("Cut(%q, 4) = %q, of %d units; want %q", text, got, Count(got), want)
		}
	}
}
