package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func folderWith(t *testing.T, name, content string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestDefaults(t *testing.T) {
	want := Settings{Database: "wordbot.db", Dictionary: Dictionary{Language: "en"}}
	got, problems := Load(nil, t.TempDir())
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" || problems != nil || got.HasPlatform() {
		t.Errorf("problems %v, settings:\n%s", problems, diff)
	}
}

func TestEverySetting(t *testing.T) {
	got, problems := Load([]string{
		"DISCORD_TOKEN=Bot aa.bb.cc\r", "DISCORD_API_URL=http://127.0.0.1:1/", "DISCORD_SHARD_COUNT=4", "DISCORD_REPLICA=2 / 3",
		`SLACK_BOT_TOKEN="xoxb-1"`, "SLACK_APP_TOKEN=xapp-1\u200b", "SLACK_API_URL=http://127.0.0.1:2/api", "SLACK_COMMAND_PREFIX=/WB-",
		"WORDBOT_WORDS=all.txt", "WORDBOT_EVERYDAY_WORDS=easy.txt", "WORDBOT_LANGUAGE=de", "WORDBOT_WORDNET=dict", "WORDBOT_FREEDICT=dictd",
		"WORDBOT_WORDS_ENCODING=Windows-1251", "WORDBOT_SAME_LETTERS=ё=е, Й = И,",
		"WORDBOT_ADMINS=U1, <@22>;U3", "WORDBOT_DATABASE=Postgres://u:p@h/d", "WORDBOT_THREAD_GUESSES=Yes",
		"WORDBOT_HTTP_ADDR=9090", "WORDBOT_LOG_LEVEL=WARNING", "WORDBOT_LOG_FORMAT=JSON", "WORDBOT_ADOPT=123, T1/U2",
	}, t.TempDir())
	want := Settings{
		Discord:    Discord{Token: "aa.bb.cc", APIURL: "http://127.0.0.1:1", ShardCount: 4, Replica: 2, Replicas: 3},
		Slack:      Slack{BotToken: "xoxb-1", AppToken: "xapp-1", APIURL: "http://127.0.0.1:2/api/", CommandPrefix: "wb-"},
		Dictionary: Dictionary{Words: "all.txt", Everyday: "easy.txt", Language: "de", Encoding: "Windows-1251", SameLetters: "ё=е, Й = И,"},
		Log:        Log{Level: slog.LevelWarn, JSON: true},
		Database:   "postgres://u:p@h/d", Admins: []string{"U1", "22", "U3"}, WordNet: "dict", FreeDict: "dictd",
		ThreadGuesses: true, HTTPAddr: "127.0.0.1:9090", Adopt: []string{"123", "T1/U2"},
	}
	if diff := cmp.Diff(want, got); diff != "" || problems != nil {
		t.Errorf("problems %v, settings:\n%s", problems, diff)
	}
	for _, secret := range []string{"aa.bb.cc", "xoxb-1", "xapp-1", "u:p@"} {
		if !slices.Contains(got.Secrets(), secret) {
			t.Errorf("%q is not among the secrets", secret)
		}
	}
}

func TestProblemsAreNamedAndValuesAreNot(t *testing.T) {
	for environ, want := range map[string]string{
		"WORDBOT_WORDS_ENCODING=hush":                         "WORDBOT_WORDS_ENCODING is not the name of an encoding",
		"WORDBOT_SAME_LETTERS=hush":                           "WORDBOT_SAME_LETTERS is not a list of pairs",
		"SLACK_BOT_TOKEN=xoxb-hush":                           "SLACK_APP_TOKEN is missing",
		"SLACK_APP_TOKEN=xapp-hush":                           "SLACK_BOT_TOKEN is missing",
		"SLACK_BOT_TOKEN=xapp-hush|SLACK_APP_TOKEN=xoxb-hush": "are swapped",
		"SLACK_BOT_TOKEN=xoxb-hush|SLACK_APP_TOKEN=xoxb-hush": "SLACK_APP_TOKEN holds the bot token",
		"SLACK_BOT_TOKEN=xoxp-hush|SLACK_APP_TOKEN=xapp-hush": "SLACK_BOT_TOKEN does not start with xoxb-",
		"SLACK_BOT_TOKEN=hush.a.b":                            "belongs in DISCORD_TOKEN",
		"DISCORD_TOKEN=xoxb-hush":                             "Move it to SLACK_BOT_TOKEN",
		"DISCORD_TOKEN=123456789012345678":                    "application id",
		"DISCORD_TOKEN=" + strings.Repeat("a1", 32):           "public key",
		"DISCORD_TOKEN=<hush token>":                          "characters that no token has",
		"DISCORD_API_URL=hush.example":                        "DISCORD_API_URL is not",
		"DISCORD_SHARD_COUNT=hush":                            "DISCORD_SHARD_COUNT is not",
		"DISCORD_REPLICA=0/2":                                 "DISCORD_REPLICA does not",
		"DISCORD_REPLICA=3/2":                                 "DISCORD_REPLICA does not",
		"DISCORD_REPLICA=1/3|DISCORD_SHARD_COUNT=2":           "at least one shard",
		"SLACK_COMMAND_PREFIX=hush hush":                      "SLACK_COMMAND_PREFIX cannot",
		"WORDBOT_DATABASE=mysql://u:hush@h/d":                 "not PostgreSQL's",
		"WORDBOT_DATABASE=postgres://u:hush/x@h/d":            "%2F",
		"WORDBOT_DATABASE=host=h password=hush":               "Write it as a URL",
		"WORDBOT_THREAD_GUESSES=hush":                         "true or false",
		"WORDBOT_HTTP_ADDR=hush":                              "WORDBOT_HTTP_ADDR is not",
		"WORDBOT_HTTP_ADDR=:70000":                            "WORDBOT_HTTP_ADDR is not",
		"WORDBOT_LOG_LEVEL=hush|WORDBOT_LOG_FORMAT=hush":      "warn or error.\nWORDBOT_LOG_FORMAT",
	} {
		_, problems := Load(strings.Split(environ, "|"), t.TempDir())
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: got %v, want %q and no value", environ, err, want)
		}
		if err := problems.About("WORDBOT_WORDS").Err(); err != nil {
			t.Errorf("%s stops a command that needs only words: %v", environ, err)
		}
	}
}

func TestExampleAndManualListEveryVariable(t *testing.T) {
	want := slices.Sorted(slices.Values(variableNames()))
	for file, pattern := range map[string]string{"../.env.example": `(?m)^#?([A-Z_]+)=`, "../docs/operator/settings.md": "(?m)^\\| `([A-Z_]+)` "} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			got = append(got, string(match[1]))
		}
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", file, diff)
		}
	}
}

func TestExampleLoadsWithEveryLineTurnedOn(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile(`(?m)^#([A-Z_]+=)`).ReplaceAllString(string(example), "$1")
	if got, problems := Load(nil, folderWith(t, ".env", text)); problems != nil || got.HasPlatform() {
		t.Errorf("problems %v, has a platform: %v", problems, got.HasPlatform())
	}
}
