package config

import "testing"

func TestWebNeedsBothItsSettings(t *testing.T) {
	for _, c := range []struct {
		url, addr, problem string
		want               Web
	}{
		{"", "", "", Web{}},
		{"https://words.example/play/", "8080", "", Web{PublicURL: "https://words.example/play", Addr: "127.0.0.1:8080"}},
		{"https://words.example", "", "WORDBOT_WEB_ADDR", Web{}},
		{"https://words.example", "eighty", "WORDBOT_WEB_ADDR", Web{}},
		{"", ":8080", "WORDBOT_PUBLIC_URL", Web{}},
		{"words.example", ":8080", "WORDBOT_PUBLIC_URL", Web{}},
		{"https://words.example/#board", ":8080", "WORDBOT_PUBLIC_URL", Web{}},
		{"https://ann:secret@words.example", ":8080", "WORDBOT_PUBLIC_URL", Web{}},
	} {
		settings, problems := Load([]string{"WORDBOT_PUBLIC_URL=" + c.url, "WORDBOT_WEB_ADDR=" + c.addr}, t.TempDir())
		subjects := ""
		for _, p := range problems {
			subjects += p.Subject
		}
		if settings.Web != c.want || subjects != c.problem {
			t.Errorf("%q and %q gave %+v, with %v", c.url, c.addr, settings.Web, problems)
		}
	}
}
