package main

import (
	"context"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// malformed has a faulty value for each variable that can have one.
var malformed = map[string]string{
	"DISCORD_TOKEN": "hush hush", "DISCORD_CLIENT_SECRET": "hush hush", "DISCORD_API_URL": "hush", "DISCORD_SHARD_COUNT": "hush", "DISCORD_REPLICA": "hush",
	"SLACK_BOT_TOKEN": "hush", "SLACK_APP_TOKEN": "hush", "SLACK_API_URL": "hush", "SLACK_COMMAND_PREFIX": "hush!",
	"WORDBOT_THREAD_GUESSES": "hush", "WORDBOT_DEFAULT_LANGUAGE": "hush", "WORDBOT_LANGUAGE": "hush",
	"WORDBOT_WORDS": "hush.txt", "WORDBOT_EVERYDAY_WORDS": "./hush/", "WORDBOT_WORDS_ENCODING": "hush", "WORDBOT_SAME_LETTERS": "hush",
	"WORDBOT_WORDNET": "./hush-wordnet/", "WORDBOT_FREEDICT": "hush-freedict", "WORDBOT_PAGES_DIR": "hush-pages", "WORDBOT_DATABASE": "hush/hush.db",
	"WORDBOT_HTTP_ADDR": "hush", "WORDBOT_PUBLIC_URL": "hush", "WORDBOT_WEB_ADDR": "hush",
	"WORDBOT_LOG_LEVEL": "hush", "WORDBOT_LOG_FORMAT": "hush", "WORDBOT_ADOPT": "hush", "WORDBOT_CONTACT": "hush",
	"SLACK_CLIENT_ID": "hush hush", "SLACK_CLIENT_SECRET": "xoxb-hush", "SLACK_SIGNING_SECRET": "hush,", "WORDBOT_TOKEN_KEY": "hush",
}

// checkFaults runs a command, which must fail, name the variables and show no value.
func checkFaults(t *testing.T, command string, settings map[string]string, names []string, values ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, "wordbot", command)
	cmd.Dir = t.TempDir()
	for name, value := range settings {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	output, err := cmd.CombinedOutput()
	if err == nil {
		t.Errorf("%s found no fault:\n%s", command, output)
	}
	// A remedy may name any variable, so it does not count.
	faults := regexp.MustCompile(`(?m)(→|\. [A-Z]).*$`).ReplaceAllString(string(output), "")
	for _, name := range names {
		if !regexp.MustCompile(`\b` + name + `\b`).MatchString(faults) {
			t.Errorf("%s does not name %s:\n%s", command, name, output)
		}
	}
	for _, value := range values {
		if strings.Contains(string(output), value) {
			t.Errorf("%s shows %q:\n%s", command, value, output)
		}
	}
}

func TestEveryFaultIsReportedAtOnceWithoutItsValue(t *testing.T) {
	t.Parallel()
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, line := range regexp.MustCompile(`(?m)^#? ?([A-Z_]+)=`).FindAllStringSubmatch(string(example), -1) {
		if line[1] != "WORDBOT_ADMINS" && line[1] != "WORDBOT_OLD_TOKEN_KEY" && line[1] != "WORDBOT_WORDS_COLUMN" { // any text is a list of ids, an old key or a heading
			names = append(names, line[1])
		}
	}
	if slices.Sort(names); !slices.Equal(slices.Compact(names), slices.Sorted(maps.Keys(malformed))) {
		t.Fatalf("the table should have just the variables %v", names)
	}
	for _, command := range []string{"doctor", "serve"} {
		checkFaults(t, command, malformed, slices.Collect(maps.Keys(malformed)), "hush")
	}
}

func TestWellFormedValuesThatFailAreNotShown(t *testing.T) {
	t.Parallel()
	hangsUp := httptest.NewUnstartedServer(nil)
	hangsUp.Config.ConnState = func(conn net.Conn, _ http.ConnState) { conn.Close() }
	hangsUp.Start()
	defer hangsUp.Close()
	taken := hangsUp.Listener.Addr().String()
	settings := map[string]string{
		"DISCORD_TOKEN": "hush.hush.hush", "DISCORD_API_URL": hangsUp.URL + "/hush-discord",
		"SLACK_BOT_TOKEN": "xoxb-hush", "SLACK_APP_TOKEN": "xapp-hush", "SLACK_API_URL": hangsUp.URL + "/hush-slack",
		"WORDBOT_DATABASE":  "postgres://hush-user:hush@" + taken + "/hush-database?sslmode=require",
		"WORDBOT_HTTP_ADDR": taken, "WORDBOT_WEB_ADDR": taken, "WORDBOT_PUBLIC_URL": hangsUp.URL + "/hush-page",
		"WORDBOT_SAME_LETTERS": "æ=a",
	}
	checkFaults(t, "doctor", settings, []string{"DISCORD_TOKEN", "SLACK_BOT_TOKEN", "WORDBOT_DATABASE", "WORDBOT_HTTP_ADDR", "WORDBOT_WEB_ADDR", "WORDBOT_PUBLIC_URL", "WORDBOT_SAME_LETTERS"}, "hush", taken, "æ")
	checkFaults(t, "serve", settings, []string{"WORDBOT_DATABASE", "WORDBOT_HTTP_ADDR", "WORDBOT_WEB_ADDR", "WORDBOT_SAME_LETTERS"}, "hush", taken, "æ")
	checkFaults(t, "chat", map[string]string{"WORDBOT_DATABASE": "hush/hush.db"}, []string{"WORDBOT_DATABASE"}, "hush")
}
