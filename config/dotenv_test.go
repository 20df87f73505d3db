package config

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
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
		"clean":             clean,
		"old Mac":           strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end":  strings.TrimSpace(clean),
		"UTF-8 with BOM":    encode(unicode.UTF8BOM),
		"UTF-16":            encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian": encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"blank line later":  clean + "DISCORD_TOKEN=\n",
		"Compose's own":     clean + "POSTGRES_PASSWORD=x\n",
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
		`"WORDBOT_WORDS=a.txt" `:                 "a.txt",
		`  wordbot_words = a.txt  `:              "a.txt",
		`WORDBOT_WORDS: a.txt`:                   "a.txt",
		`WORDBOT_WORDS= # none yet`:              "",
		`WORDBOT_WORDS='a #1.txt' # comment`:     "a #1.txt",
		`WORDBOT_WORDS=a#1.txt`:                  "a#1.txt",
		`WORDBOT_WORDS=C:\new\rare\`:             `C:\new\rare\`,
		`WORDBOT_WORDS='pa$$W0RD$X'`:             "pa$$W0RD$X",
		`WORDBOT_WORDS=${HOME}/a`:                "/home/ada/a",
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
		{`DISCORD_TOKEN="hush`, "Write line 2 of .env as DISCORD_TOKEN='value'", false},
		{`DISCORD_TOKEN="hush" hush`, "line 2 of .env", false},
		{`WORDBOT_WORDS=hush$X`, "line 2 of .env", false},
		{`WORDBOT_WORDS=${UNSET}/hush`, "line 2 of .env", false},
		{`WORDBOT_WORDS="C:\new\hush"`, "line 2 of .env", false},
		{`WORDBOT_WORDS='C:\hush\'`, "line 2 of .env", false},
		{`WORDBOT_WORDS=hush\$`, "line 2 of .env", false},
		{`WORDBOT_WORDS=hush # one # two`, "line 2 of .env", false},
		{`WORDBOT_WORDS=“hush”`, "line 2 of .env", false},
		{`set WORDBOT_WORDS=hush`, "line 2 of .env", false},
		{`$env:WORDBOT_WORDS="hush"`, "line 2 of .env", false},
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

func TestDotEnvThatIsNotUTF8(t *testing.T) {
	for _, content := range []string{"WORDBOT_WORDS=w\xf6rter.txt\n", "A=1\nB\x00=\x002\x00\n\x00"} {
		folder := folderWith(t, ".env", content)
		if _, problems := Load(nil, folder); problems.About("WORDBOT_WORDS").Err() == nil || !strings.Contains(problems.Err().Error(), "save it as UTF-8") {
			t.Errorf("%q: got %v", content, problems)
		}
		if FileIn(folder).Save(map[string]string{"DISCORD_TOKEN": "a.b.c"}) == nil {
			t.Errorf("%q was overwritten", content)
		}
	}
}

func TestSavedValuesReadBack(t *testing.T) {
	for _, value := range []string{`C:\new\rare.txt`, "pa$$W0RD$X", `say "hi" #1`, "o'neil", "a b # c"} {
		file := FileIn(t.TempDir())
		err := file.Save(map[string]string{"WORDBOT_WORDS": value})
		if got, problems := file.Values(nil); err != nil || got["WORDBOT_WORDS"] != value || problems != nil {
			t.Errorf("%s: got %v, %v, %v", value, got, problems, err)
		}
	}
	if FileIn(t.TempDir()).Save(map[string]string{"WORDBOT_WORDS": "o'$NEIL"}) == nil {
		t.Error("a value that cannot be read back was saved")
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
