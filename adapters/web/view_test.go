package web

import (
	"strings"
	"testing"
)

func TestAPageShowsCommandsAsEachPlatformTypesThem(t *testing.T) {
	prefixed := func(command string) string { return strings.Replace(command, "/", "/wb-", 1) }
	for want, s := range map[string]*Server{
		"<code>/daily</code>":                                 {},
		"<code>/wb-daily</code>":                              {onSlack: prefixed},
		"<code>/daily</code> (Slack: <code>/wb-daily</code>)": {onSlack: prefixed, discord: struct{ Discord }{}},
	} {
		if got := s.commandHTML("/daily"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
