package config

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestDotEnvAsEditorsSaveIt(t *testing.T) {
	const clean = "DISCORD_TOKEN=aa.bb.cc\nWORDBOT_WORDS=wörter.txt\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, content := range map[string]string{
		"clean":              clean,
		"old Mac":            strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end":   strings.TrimSpace(clean),
		"UTF-8 with BOM":     encode(unicode.UTF8BOM),
		"UTF-16":             encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian":  encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 with no BOM": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"ANSI":               encode(charmap.Windows1252),
		"UTF-16 appended":    "# ours\r\nWORDBOT_WORDS=wörter.txt\n" + strings.Join(strings.Split("DISCORD_TOKEN=aa.bb.cc\r\n", ""), "\x00") + "\x00",
		"blank line later":   clean + "DISCORD_TOKEN=\n",
		"Compose's own":      clean + "POSTGRES_PASSWORD=x\n",
	} {
		for _, file := range []string{".env", ".env.txt"} {
			got, problems := Load(nil, folderWith(t, file, content))
			if got.Discord.Token != "aa.bb.cc" || got.Dictionary.Words != "wörter.txt" || problems != nil {
				t.Errorf("%s in %s: got %+v, problems %v", name, file, got, problems)
			}
		}
	}
}

func TestDotEnvLines(t *testing.T) {
	for line, want := range map[string]string{
		`export WORDBOT_WORDS=a.txt`:             "a.txt",
		`set WORDBOT_WORDS=a.txt`:                "a.txt",
		`$env:WORDBOT_WORDS = "a.txt"`:           "a.txt",
		`"WORDBOT_WORDS=a.txt" `:                 "a.txt",
		`  wordbot_words = a.txt  `:              "a.txt",
		`WORDBOT_WORDS: a.txt`:                   "a.txt",
		`WORDBOT_WORDS=“my words.txt”`:           "my words.txt",
		`WORDBOT_WORDS=a.txt # one # two`:        "a.txt",
		`WORDBOT_WORDS= # none yet`:              "",
		`WORDBOT_WORDS='a #1.txt' # comment`:     "a #1.txt",
		`WORDBOT_WORDS=a#1.txt`:                  "a#1.txt",
		`WORDBOT_WORDS="C:\new\rare\"`:           `C:\new\rare\`,
		`WORDBOT_WORDS=pa$$W0RD$X`:               "pa$$W0RD$X",
		`WORDBOT_WORDS=${HOME}/${UNSET}`:         "/home/ada/${UNSET}",
		"LISTS=/lists\nWORDBOT_WORDS=${LISTS}/a": "/lists/a",
	} {
		got, problems := Load([]string{"HOME=/home/ada"}, folderWith(t, ".env", line))
		if got.Dictionary.Words != want || problems != nil {
			t.Errorf("%s: got %q, want %q; problems %v", line, got.Dictionary.Words, want, problems)
		}
	}
}

func TestEnvironmentWins(t *testing.T) {
	folder := folderWith(t, ".env", "DISCORD_TOKEN=aa.bb.cc\nWORDBOT_LANGUAGE='de\n")
	got, problems := Load([]string{"DISCORD_TOKEN=", "WORDBOT_LANGUAGE=es"}, folder)
	if got.HasPlatform() || got.Dictionary.Language != "es" || problems != nil {
		t.Errorf("got %+v, problems %v", got, problems)
	}
}

func TestBadLineIsPlacedAndSpoilsNothingElse(t *testing.T) {
	for _, test := range []struct {
		line, want string
		warning    bool
	}{
		{`DISCORD_TOKEN="hush`, "DISCORD_TOKEN has unmatched quotes or text after them. Mend line 2 of .env.", false},
		{`DISCORD_TOKEN="hush" hush`, "DISCORD_TOKEN has unmatched quotes", false},
		{"hush.hush.hush", "Line 2 of .env is not a setting", true},
		{"DISCORD_BOT_TOKEN=hush", "The nearest is DISCORD_TOKEN", true},
	} {
		got, problems := Load(nil, folderWith(t, ".env", "# settings\n"+test.line+"\nWORDBOT_LANGUAGE=\"de\"\n"))
		if len(problems) != 1 || got.Dictionary.Language != "de" {
			t.Fatalf("%s: got %+v, problems %v", test.line, got, problems)
		}
		if text := problems[0].String(); !strings.Contains(text, test.want) || strings.Contains(text, "hush") || problems[0].Warning != test.warning {
			t.Errorf("%s: got %+v, want %q", test.line, problems[0], test.want)
		}
	}
}

func FuzzDotEnv(f *testing.F) {
	for _, seed := range []string{"DISCORD_TOKEN=", "A='", "WORDBOT_DATABASE=\"x\\\" #", "A=${A}\nSLACK_X=${A}"} {
		f.Add(seed, "\n")
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		const secret = "Zq9secret"
		var c checker
		c.settings(c.variables(c.parseDotEnv(".env", before+secret+after, nil)))
		for _, problem := range c.problems {
			if strings.Contains(strings.ToLower(problem.String()), strings.ToLower(secret)) {
				t.Errorf("a problem quotes the file: %v", problem)
			}
		}
	})
}
