package trial

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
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

func startCluster(ctx context.Context) (*cluster, error) {
	initdb, _ := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		initdb = cmp.Or(initdb, debian[len(debian)-1])
	}
	if initdb == "" {
		return nil, errors.New("PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql")
	}
	// Not under TMPDIR, which the postgres user may be unable to enter.
	folder, err := os.MkdirTemp("/tmp", "wordbot-cluster-")
	if err != nil {
		return nil, err
	}
	c := &cluster{programs: filepath.Dir(initdb), folder: folder, password: rand.Text()}
	if err := c.create(ctx); err != nil {
		c.remove()
		return nil, err
	}
	return c, nil
}

func (c *cluster) create(ctx context.Context) error {
	if err := os.WriteFile(filepath.Join(c.folder, "password"), []byte(c.password), 0o600); err != nil {
		return err
	}
	if os.Geteuid() == 0 {
		if err := exec.CommandContext(ctx, "chown", "-R", "postgres", c.folder).Run(); err != nil {
			return fmt.Errorf("give the cluster to the postgres user: %w", err)
		}
	}
	if err := c.run(ctx, "initdb", "-U", "wordbot", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-locale", "--no-sync"); err != nil {
		return err
	}
	free, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	c.port = free.Addr().(*net.TCPAddr).Port
	return errors.Join(free.Close(), c.start(ctx))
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
