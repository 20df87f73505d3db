// Package trial puts the real wordbot binary under load and faults. It plays
// through the loopback fakes, and judges by what players would see.
package trial

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"time"
)

// Options set up one run of one trial.
type Options struct {
	Binary string
	// Folder is empty, and takes the bot's logs and its SQLite file.
	Folder string
	// Seed fixes what is played. Where a kill lands also depends on the scheduler.
	Seed uint64
	// Scale is the size of the trial, where 1 is the full one.
	Scale float64
	// Rate is the commands a second of Discord's load, and where the ramp starts. Zero leaves it to the trial.
	Rate int
	// Postgres is the URL of an empty database for kills-postgres, in place of a private cluster.
	Postgres string
	// Lease is how long a killed bot's tasks may stay untouched. Zero stands for the longest, which any binary and database keep to.
	Lease time.Duration
	// HTTP has the platforms deliver through a proxy, where a trial would use their sockets.
	HTTP bool
	Log  *slog.Logger
}

// Trial is one experiment.
type Trial struct {
	Name  string
	limit time.Duration // at full size
	run   func(*run)
}

// All returns every trial.
func All() []Trial {
	return []Trial{
		{"kills-sqlite", 30 * time.Minute, killsOnSQLite},
		{"kills-postgres", 30 * time.Minute, killsOnPostgres},
		{"replicas", 20 * time.Minute, replicas},
		{"discord-load", 10 * time.Minute, discordLoad},
		{"ramp", 15 * time.Minute, ramp},
		{"slack-load", 10 * time.Minute, slackLoad},
		{"page-load", 10 * time.Minute, pageLoad},
		{"page-replicas", 10 * time.Minute, pageReplicas},
		{"fan-out", 10 * time.Minute, fanOut},
		{"workspaces", 15 * time.Minute, manyWorkspaces},
		{"hosted-kills", 30 * time.Minute, hostedKills},
		{"hosted-rates", 20 * time.Minute, hostedRates},
		{"flood", 10 * time.Minute, flood},
		{"soak", 20 * time.Minute, soak},
		{"memory", 10 * time.Minute, memory},
	}
}

// Run leaves no process behind. An error means that the trial could not be
// carried through, and the report then holds what it had found.
func (t Trial) Run(ctx context.Context, o Options) (*Report, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(float64(t.limit)*max(o.Scale, 1)))
	defer cancel()
	r := &run{Options: o, Report: &Report{}, over: make(chan struct{}), cleaning: new(sync.WaitGroup)}
	defer r.cleaning.Wait()
	defer close(r.over)
	if o.HTTP {
		r.host()
	}
	return r.Report, r.part(ctx, t.run)
}

// Build compiles the bot into a folder. The working folder must be within the module.
func Build(ctx context.Context, folder string) (binary string, err error) {
	binary = filepath.Join(folder, "wordbot")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", binary, "github.com/wordbot/wordbot/cmd/wordbot")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build the bot: %w\n%s", err, output)
	}
	return binary, nil
}

func (o Options) scaled(full int) int { return max(int(math.Round(float64(full)*o.Scale)), 1) }

func (o Options) rate(usual int) int { return cmp.Or(o.Rate, usual) }

// lease allows for a worker's 40 seconds, and for the sweep that finds its task.
func (o Options) lease() time.Duration { return cmp.Or(o.Lease, 45*time.Second) }

func (o Options) sqliteSetting() string {
	return "WORDBOT_DATABASE=" + filepath.Join(o.Folder, "wordbot.db")
}

// random returns one of the seed's independent streams.
func (o Options) random(stream int) *rand.Rand { return rand.New(rand.NewPCG(o.Seed, uint64(stream))) }

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func between(random *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(random.Int64N(int64(most-least)))
}
