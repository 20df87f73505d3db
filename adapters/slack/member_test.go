package slack

import (
	"testing"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAMemberIsFoundAsSlackSendsOne(t *testing.T) {
	users, err := lru.New[string, user](8)
	if err != nil {
		t.Fatal(err)
	}
	users.Add("U0ANN1", user{name: "Ann Lee", handle: "ann"})
	finder := rights{adapter: &Adapter{users: users}}
	for text, want := range map[string]chat.ID{
		"<@U0BOB2|bob>": "slack:U0BOB2", "<@W0BOB2>": "slack:W0BOB2", "U0BOB2": "slack:U0BOB2", "@Ann": "slack:U0ANN1", "@ann lee": "slack:U0ANN1",
		"@bob": "", "USA": "", "@": "", "<!channel>": "",
	} {
		if got := finder.FindUser(t.Context(), text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
