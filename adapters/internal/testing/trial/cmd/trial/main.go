// Command trial runs the load and fault trials that docs/contributor/trials.md describes.
// It exits 1 if one misses a target or cannot be run, and 2 on bad usage.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/trial"
)

func main() {
	o := trial.Options{Log: slog.Default()}
	flag.StringVar(&o.Binary, "binary", "", "the wordbot `program` to try, in place of one built from this tree")
	flag.Uint64Var(&o.Seed, "seed", 1, "fixes what is played")
	flag.Float64Var(&o.Scale, "scale", 1, "the size of each trial, up to 10, where 1 is the full one")
	flag.IntVar(&o.Rate, "rate", 0, "the `commands` a second in discord-load (500) and page-load (200), and where the ramp starts (500)")
	flag.BoolVar(&o.HTTP, "http", false, "deliver over HTTP in the trials that would use the sockets")
	flag.Usage = usage
	flag.Parse()
	chosen, err := choose(flag.Args())
	if err == nil && o.Rate < 0 {
		err = errors.New("-rate must not be negative")
	}
	if err == nil && !(o.Scale > 0 && o.Scale <= 10) {
		err = errors.New("-scale must be above 0 and at most 10")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		usage()
		os.Exit(2)
	}
	// The trial shares the processors with the bot, so it spends memory to collect less often.
	debug.SetGCPercent(400)
	if err := run(o, chosen); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func usage() {
	fmt.Fprint(os.Stderr, "usage: trial [flags] TRIAL...\ntrials: all")
	for _, t := range trial.All() {
		fmt.Fprint(os.Stderr, ", ", t.Name)
	}
	fmt.Fprintln(os.Stderr)
	flag.PrintDefaults()
}

func choose(names []string) (chosen []trial.Trial, err error) {
	all := trial.All()
	for _, name := range names {
		switch i := slices.IndexFunc(all, func(t trial.Trial) bool { return t.Name == name }); {
		case name == "all":
			chosen = append(chosen, all...)
		case i < 0:
			return nil, fmt.Errorf("there is no trial called %q", name)
		default:
			chosen = append(chosen, all[i])
		}
	}
	if len(chosen) == 0 {
		return nil, errors.New("name a trial")
	}
	return chosen, nil
}

func run(o trial.Options, chosen []trial.Trial) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	folder, err := os.MkdirTemp("", "wordbot-trial-")
	if err != nil {
		return err
	}
	if o.Binary == "" {
		o.Binary, err = trial.Build(ctx, folder)
	} else {
		o.Binary, err = filepath.Abs(o.Binary)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(folder))
	}
	passed := true
	for _, t := range chosen {
		if o.Folder, err = os.MkdirTemp(folder, t.Name+"-"); err != nil {
			return err
		}
		passed = ctx.Err() == nil && runOne(ctx, o, t) && passed
	}
	if !passed {
		return fmt.Errorf("not every trial passed; the bot's logs are in %s", folder)
	}
	return os.RemoveAll(folder)
}

func runOne(ctx context.Context, o trial.Options, t trial.Trial) (passed bool) {
	fmt.Printf("== %s, seed %d, scale %g\n", t.Name, o.Seed, o.Scale)
	began := time.Now()
	report, err := t.Run(ctx, o)
	fmt.Print(report)
	verdict := "PASS"
	if err != nil {
		fmt.Println(err)
	}
	passed = err == nil && report.Passed()
	if !passed {
		verdict = "FAIL"
	}
	fmt.Printf("%s %s, in %v\n\n", verdict, t.Name, time.Since(began).Round(time.Second))
	return passed
}
