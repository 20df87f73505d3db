//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// runUntil starts wordbot, and returns the group of a pattern once its output matches. The test's end stops it.
func runUntil(t *testing.T, pattern string, env []string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), hangLimit)
	cmd := exec.CommandContext(ctx, "wordbot", args...)
	cmd.Dir, cmd.Env = t.TempDir(), env
	output, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; err == nil {
		err = cmd.Start()
	}
	t.Cleanup(cancel)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // Wait reports an early end
		rest, _ := io.ReadAll(output)
		if err := cmd.Wait(); err != nil {
			t.Errorf("after SIGTERM: %v\n%s", err, rest)
		}
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(lines.Text()); match != nil {
			return match[1]
		}
	}
	t.Fatalf("wordbot %v never printed %s", args, pattern)
	return ""
}

func fetch(t *testing.T, method, url, secret string) (int, string) {
	request, _ := http.NewRequest(method, url, strings.NewReader("{}"))
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

func TestWebPrintsAndOpensALinkThatPlays(t *testing.T) {
	folder := t.TempDir()
	opened, opener := filepath.Join(folder, "opened"), "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	if err := os.WriteFile(filepath.Join(folder, opener), []byte("#!/bin/sh\necho \"$1\" >>'"+opened+"'\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	const printed = `^(http://127\.0\.0\.1:\d+/#\S+)$`
	runUntil(t, printed, []string{"PATH=" + folder}, "web", "--addr", "127.0.0.1:0", "--no-open")
	link := runUntil(t, printed, []string{"PATH=" + folder}, "web")
	base, secret, _ := strings.Cut(link, "#")
	if status, body := fetch(t, http.MethodPost, base+"api/watch", secret); !strings.Contains(body, "Play the hunt") {
		t.Errorf("the link gives %d %s", status, body)
	}
	var shown []byte
	for deadline := time.Now().Add(time.Minute); len(shown) == 0 && time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		shown, _ = os.ReadFile(opened)
	}
	if string(shown) != link+"\n" {
		t.Errorf("the browser was given %q", shown)
	}
}

func TestServeHasThePageApartFromTheMetrics(t *testing.T) {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	t.Cleanup(down.Close)
	address := runUntil(t, `serving the web page.* address=(\S+)`, []string{
		"DISCORD_TOKEN=a.b.c", "DISCORD_API_URL=" + down.URL, "WORDBOT_HTTP_ADDR=0", "WORDBOT_WEB_ADDR=0", "WORDBOT_PUBLIC_URL=https://words.example",
	}, "serve")
	for path, want := range map[string]int{"/": http.StatusOK, "/metrics": http.StatusNotFound} {
		if status, _ := fetch(t, http.MethodGet, "http://"+address+path, ""); status != want {
			t.Errorf("%s: status %d, want %d", path, status, want)
		}
	}
	for url, want := range map[string]string{"http://" + address: "ok    WORDBOT_PUBLIC_URL", down.URL: "FAIL  WORDBOT_PUBLIC_URL"} {
		doctor := exec.CommandContext(t.Context(), "wordbot", "doctor")
		doctor.Dir, doctor.Env = t.TempDir(), []string{"WORDBOT_WEB_ADDR=" + address, "WORDBOT_PUBLIC_URL=" + url}
		if output, _ := doctor.Output(); !strings.Contains(string(output), want) {
			t.Errorf("doctor printed %s", output)
		}
	}
}
