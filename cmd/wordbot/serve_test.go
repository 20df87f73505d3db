//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"syscall"
	"testing"
)

func TestServeReportsHealthThroughAnOutageAndStopsOnSIGTERM(t *testing.T) {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer down.Close()
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, "wordbot", "serve")
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"DISCORD_TOKEN=a.b.c", "DISCORD_API_URL=" + down.URL, "WORDBOT_HTTP_ADDR=0", "WORDBOT_LOG_FORMAT=json"}
	logs, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}

	var record struct{ Address string }
	for lines := bufio.NewScanner(logs); record.Address == ""; {
		if !lines.Scan() || json.Unmarshal(lines.Bytes(), &record) != nil {
			t.Fatalf("want the server's address, got %q", lines.Text())
		}
	}
	for path, want := range map[string]int{"/healthz": http.StatusOK, "/readyz": http.StatusServiceUnavailable, "/metrics": http.StatusOK} {
		response, err := http.Get("http://" + record.Address + path)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", path, response.StatusCode, want)
		}
	}

	if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(logs)
	if err := cmd.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v\n%s", err, rest)
	}
}
