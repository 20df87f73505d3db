package trial

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
)

// cluster is a private PostgreSQL server on loopback, with its usual durability.
type cluster struct {
	programs, folder, password string
	port                       int
}

func startCluster(r *run) *cluster {
	initdb, _ := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		initdb = cmp.Or(initdb, debian[len(debian)-1])
	}
	if initdb == "" {
		r.fail("PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql")
	}
	// Not under TMPDIR, which the postgres user may be unable to enter.
	folder, err := os.MkdirTemp("/tmp", "wordbot-cluster-")
	r.must(err)
	c := &cluster{programs: filepath.Dir(initdb), folder: folder, password: rand.Text()}
	r.cleanup(c.remove)

	r.must(os.WriteFile(filepath.Join(folder, "password"), []byte(c.password), 0o600))
	if os.Geteuid() == 0 {
		if err := exec.CommandContext(r.ctx, "chown", "-R", "postgres", folder).Run(); err != nil {
			r.fail("give the cluster to the postgres user: %w", err)
		}
	}
	r.must(c.run(r.ctx, "initdb", "-U", "wordbot", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-locale", "--no-sync"))
	free, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	r.must(err)
	c.port = free.Addr().(*net.TCPAddr).Port
	r.must(free.Close())
	r.must(c.start(r.ctx))
	return c
}

func (c *cluster) setting() string {
	return fmt.Sprintf("WORDBOT_DATABASE=postgres://wordbot:%s@127.0.0.1:%d/postgres?sslmode=disable", c.password, c.port)
}

func (c *cluster) start(ctx context.Context) error {
	return c.run(ctx, "pg_ctl", "start", "-w", "-l", "log", "-o", fmt.Sprintf("-h 127.0.0.1 -p %d -k ''", c.port))
}

// crash stops the server with no checkpoint and no goodbye to its clients.
func (c *cluster) crash(ctx context.Context) error {
	return c.run(ctx, "pg_ctl", "stop", "-m", "immediate")
}

func (c *cluster) remove() {
	_ = c.crash(context.Background()) // it may be down
	_ = os.RemoveAll(c.folder)
}

func (c *cluster) run(ctx context.Context, program string, args ...string) error {
	line := append([]string{filepath.Join(c.programs, program), "-D", "data"}, args...)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		line = append([]string{"runuser", "-u", "postgres", "--"}, line...)
	}
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Dir = c.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}
