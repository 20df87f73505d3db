package storetest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// PgBouncer starts a pooler in front of a new schema, and returns its URL. Without the
// program it skips the test, or fails it if WORDBOT_TEST_REQUIRE_PGBOUNCER is set.
func PgBouncer(t testing.TB, mode string, poolSize int) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if os.Getenv("WORDBOT_TEST_REQUIRE_PGBOUNCER") != "" {
			t.Fatal(err)
		}
		t.Skip("put pgbouncer on the PATH to run this test")
	}
	server, err := pgx.ParseConfig(Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	address := freeAddress(t)

	login := fmt.Sprintf("host=%s port=%d dbname=%s user=%s", server.Host, server.Port, server.Database, server.User)
	if server.Password != "" {
		login += " password=" + server.Password
	}
	// Taking the server's connections in turn shows up whatever relies on a session.
	settings := fmt.Sprintf(`[databases]
pooled = %s connect_query='SET search_path = %s'
[pgbouncer]
listen_addr = %s
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = %s
default_pool_size = %d
server_round_robin = 1
server_reset_query = DEALLOCATE ALL
`, login, server.RuntimeParams["search_path"], address.IP, address.Port, mode, poolSize)
	if os.Geteuid() == 0 {
		settings += "user = nobody\n" // it refuses to run as root
	}
	file := filepath.Join(t.TempDir(), "pgbouncer.ini")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	startPooler(t, exec.Command(program, file))
	return "postgres://anyone@" + address.String() + "/pooled?sslmode=disable&connect_timeout=" + connectSeconds
}

// freeAddress holds a port on 127.0.0.1, so that the system gives it to no other test, and returns it on 127.0.0.2.
// Only Linux has that second address, so elsewhere the port is let go.
func freeAddress(t testing.TB) *net.TCPAddr {
	t.Helper()
	held, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := held.Addr().(*net.TCPAddr)
	if runtime.GOOS != "linux" {
		held.Close()
		return address
	}
	t.Cleanup(func() { held.Close() })
	return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2), Port: address.Port}
}

func startPooler(t testing.TB, pooler *exec.Cmd) {
	t.Helper()
	log, err := pooler.StderrPipe()
	if err == nil {
		err = pooler.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	var said string
	for lines := bufio.NewScanner(log); !strings.Contains(said, "listening on 127.0.0."); said += lines.Text() + "\n" {
		if !lines.Scan() {
			t.Fatalf("PgBouncer did not start:\n%s", said)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
}
