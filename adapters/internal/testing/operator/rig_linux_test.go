package operator

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/adapters/internal/testing/trial"
	"github.com/wordbot/wordbot/bot/sleep"
)

// programs is the whole PATH of each run. Its xdg-open only notes the link.
var programs string

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "wordbot-operator"); err == nil {
		defer os.RemoveAll(programs)
		_, err = trial.Build(context.Background(), programs)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(programs, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >>\"$OPENED\"\n"), 0o700)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// transcript is text that grows while it is read.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// machine is an empty folder, with both platforms on loopback.
type machine struct {
	*testing.T
	ctx                context.Context
	folder, linkFile   string
	env                []string
	discord            *fakediscord.Server
	slack              *fakeslack.Server
	toDiscord, toSlack transcript
	output             transcript
}

func newMachine(t *testing.T) *machine {
	t.Parallel()
	m := &machine{T: t, folder: t.TempDir(), discord: fakediscord.Start(fakediscord.Options{Patient: true}), slack: fakeslack.Start(fakeslack.Options{Patient: true})}
	t.Cleanup(m.discord.Close)
	t.Cleanup(m.slack.Close)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // it only stops a hang
	t.Cleanup(cancel)
	m.ctx = ctx
	// Nothing waits for xdg-open, so it must not write in a folder that the test's end removes.
	m.linkFile = filepath.Join(programs, "opened-"+rand.Text())
	m.env = []string{"PATH=" + programs, "OPENED=" + m.linkFile, "DISCORD_API_URL=" + m.record(m.discord.Handler(), &m.toDiscord), "SLACK_API_URL=" + m.record(m.slack.Handler(), &m.toSlack) + "/api/"}
	return m
}

func (m *machine) record(platform http.Handler, requests *transcript) string {
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := httputil.DumpRequest(r, true)
		fmt.Fprintf(requests, "%s\n", request)
		platform.ServeHTTP(w, r)
	}))
	m.Cleanup(front.Close)
	return front.URL
}

func (m *machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatalf("%v, after:\n%s", err, &m.output)
	}
}

func (m *machine) wordbot(args string, answers ...string) *exec.Cmd {
	cmd := exec.CommandContext(m.ctx, filepath.Join(programs, "wordbot"), strings.Fields(args)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = m.folder, m.env, &m.output, &m.output
	if answers != nil {
		cmd.Stdin = strings.NewReader(strings.Join(answers, "\r\n") + "\r\n")
	}
	return cmd
}

func (m *machine) run(status int, args string, answers ...string) {
	m.Helper()
	cmd := m.wordbot(args, answers...)
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		m.Fatalf("wordbot %s: %v, want status %d, after:\n%s", args, err, status, &m.output)
	}
}

func (m *machine) start(cmd *exec.Cmd) {
	m.must(cmd.Start())
	m.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
}

func (m *machine) await(what string, done func() bool) {
	m.Helper()
	for !done() {
		if !sleep.For(m.ctx, 20*time.Millisecond) {
			m.Fatalf("waited in vain for %s, after:\n%s", what, &m.output)
		}
	}
}

func (m *machine) awaitOutput(text string) {
	m.Helper()
	m.await(text, func() bool { return strings.Contains(m.output.String(), text) })
}

// read returns "" for a file that is missing.
func (m *machine) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(m.folder, name))
	return string(text)
}

// opened returns the links that xdg-open has noted, a line each.
func (m *machine) opened() string {
	links, _ := os.ReadFile(m.linkFile)
	return string(links)
}

func (m *machine) write(name, text string) {
	m.must(os.WriteFile(filepath.Join(m.folder, name), []byte(text), 0o644))
}

func (m *machine) matches(text string, patterns ...string) {
	m.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			m.Errorf("want %q in:\n%s", pattern, text)
		}
	}
}

func (m *machine) lacks(text string, secrets ...string) {
	m.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			m.Errorf("want no %q in:\n%s", secret, text)
		}
	}
}
