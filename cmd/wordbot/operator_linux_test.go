package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// installation is a folder with its settings. Its Discord is always down.
type installation struct {
	*testing.T
	folder string
	env    []string
}

func install(t *testing.T) *installation {
	t.Parallel()
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	t.Cleanup(down.Close)
	return &installation{t, t.TempDir(), []string{"PATH=" + os.Getenv("PATH"), "DISCORD_API_URL=" + down.URL, "WORDBOT_LOG_FORMAT=json"}}
}

func (i *installation) must(err error) {
	i.Helper()
	if err != nil {
		i.Fatal(err)
	}
}

func (i *installation) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(i.Context(), hangLimit)
	i.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = i.folder, i.env
	return cmd
}

// expect runs a program, and checks its exit status and output.
func (i *installation) expect(status int, pattern, program string, args ...string) {
	i.Helper()
	cmd := i.command(program, args...)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status || !regexp.MustCompile(pattern).Match(output) {
		i.Errorf("%v: %v, want status %d and %q in:\n%s", args, cmd.ProcessState, status, pattern, output)
	}
}

type server struct {
	*exec.Cmd
	input         io.Closer
	monitor, page string
}

// serve returns once the bot has both of its ports.
func (i *installation) serve(program string) server {
	s := server{Cmd: i.command(program, "serve")}
	s.Env = append([]string{"DISCORD_TOKEN=a.b.c", "WORDBOT_HTTP_ADDR=0", "WORDBOT_WEB_ADDR=0", "WORDBOT_PUBLIC_URL=https://words.example"}, i.env...)
	logs, err := s.StderrPipe()
	i.must(err)
	s.input, err = s.StdinPipe()
	i.must(err)
	i.must(s.Start())
	i.Cleanup(func() { _, _ = s.Process.Kill(), s.Wait() })
	for lines := bufio.NewScanner(logs); s.page == ""; {
		var record struct{ Address string }
		if !lines.Scan() || json.Unmarshal(lines.Bytes(), &record) != nil {
			i.Fatalf("want the servers' addresses, got %q", lines.Text())
		}
		if s.monitor == "" {
			s.monitor = record.Address
		} else {
			s.page = record.Address
		}
	}
	go func() { _, _ = io.Copy(io.Discard, logs) }()
	return s
}

func TestCrashDoesNotPassForBadSettings(t *testing.T) {
	i := install(t)
	for name, crash := range map[string]func(server) error{
		"a panic":       func(s server) error { return s.input.Close() },
		"a fatal error": func(s server) error { return s.Process.Signal(syscall.SIGSEGV) },
	} {
		s := i.serve("wordbot-that-panics")
		i.must(crash(s))
		err := s.Wait()
		if status := s.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGABRT {
			t.Errorf("%s ended with %v", name, err)
		}
	}
}

func TestFullDiskMakesTheBotUnreadyUntilThereIsRoom(t *testing.T) {
	i := install(t)
	s := i.serve("wordbot")
	var usual unix.Rlimit
	i.must(unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	for _, limit := range []uint64{usual.Cur, 4096, usual.Cur} {
		i.must(unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: limit, Max: usual.Max}, nil))
		response, err := http.Get("http://" + s.monitor + "/readyz")
		i.must(err)
		said, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if strings.Contains(string(said), "database: up") != (limit == usual.Cur) {
			t.Errorf("with files of up to %d bytes, /readyz says %q", limit, said)
		}
	}
}

func TestDoctorAndTheStartNameAFullDisk(t *testing.T) {
	i := install(t)
	i.expect(1, `no room`, "sh", "-c", "ulimit -f 8; exec wordbot chat")
	i.expect(0, ``, "wordbot", "chat")
	i.expect(1, `FAIL +WORDBOT_DATABASE: .*no room`, "sh", "-c", "ulimit -f 8; exec wordbot doctor")
}

func TestDoctorFailsOnAPortUnlessTheBotHasIt(t *testing.T) {
	i := install(t)
	s, usual := i.serve("wordbot"), i.env
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") }))
	defer other.Close()
	taken := other.Listener.Addr().(*net.TCPAddr).String()
	const bothFail = `FAIL +WORDBOT_HTTP_ADDR: .*in use.*\n.*\nFAIL +WORDBOT_WEB_ADDR: .*in use`
	for _, c := range []struct {
		monitor, page, database string
		status                  int
		pattern                 string
	}{
		{s.monitor, s.page, "wordbot.db", 0, `All is well`},
		{taken, taken, "wordbot.db", 1, bothFail},
		{s.monitor, s.page, "another.db", 1, bothFail},
	} {
		i.env = append([]string{"WORDBOT_HTTP_ADDR=" + c.monitor, "WORDBOT_WEB_ADDR=" + c.page, "WORDBOT_PUBLIC_URL=http://" + s.page, "WORDBOT_DATABASE=" + c.database}, usual...)
		i.expect(c.status, c.pattern, "wordbot", "doctor")
	}
}

func TestCopyRefusesAnEmptyFileAndOneInUse(t *testing.T) {
	i := install(t)
	// The source is refused before the target is tried.
	target := "postgres:///wordbot?host=" + i.folder
	empty := filepath.Join(i.folder, "empty.db")
	i.must(os.WriteFile(empty, nil, 0o600))
	i.expect(1, `empty.db holds no Wordbot database`, "wordbot", "copy-database", "empty.db", target)
	if content, err := os.ReadFile(empty); err != nil || len(content) > 0 {
		t.Errorf("the empty file now has %d bytes: %v", len(content), err)
	}
	s := i.serve("wordbot")
	i.expect(1, `in use by a running bot`, "wordbot", "copy-database", "wordbot.db", target)
	_, _ = s.Process.Kill(), s.Wait()
	i.expect(1, `reach the database`, "wordbot", "copy-database", "wordbot.db", target)
}
