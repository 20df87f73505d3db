package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"

	"github.com/wordbot/wordbot/bot/upkeep"
)

// finish runs doctor on the saved settings, and offers to start the bot if all is well.
func (s *setup) finish(ctx context.Context) error {
	fmt.Printf("\nNow `%s doctor` checks everything.\n\n", s.program())
	err := s.doctor(ctx)
	fmt.Println()
	if err != nil {
		fmt.Println("Your answers are saved. Mend what failed, and run setup again: Enter keeps each answer.")
		return err
	}
	if s.invite != "" {
		fmt.Println("Discord: at this link, pick your server and choose Authorize. Then press Post it daily under Wordbot's welcome.")
		s.show(s.invite)
	}
	for _, step := range s.lastSteps {
		fmt.Printf("%s\n\n", step)
	}
	if s.service {
		return s.startService(ctx)
	}
	a := newApp()
	if !isPostgresURL(a.settings.Database) && upkeep.FileInUse(a.settings.Database) {
		fmt.Println("Wordbot is running. Restart it to use any new settings.")
		s.setEndpoint(ctx)
		return nil
	}
	if !s.wantsStart(ctx, "wordbot serve") {
		return nil
	}
	fmt.Println("Wordbot runs until you press Ctrl-C. To start it again, run `wordbot serve` in this folder.")
	go s.setEndpoint(ctx)
	return a.serve(ctx)
}

// program is how the operator runs a command with these settings.
func (s *setup) program() string {
	if s.service {
		return "sudo wordbot service"
	}
	return "wordbot"
}

func (s *setup) doctor(ctx context.Context) error {
	if !s.service {
		return newApp().doctor(ctx, "")
	}
	self, err := os.Executable()
	if err != nil {
		return failure(err)
	}
	if runProgram(ctx, self, "service", "doctor") != nil {
		return errReported
	}
	return nil
}

// wantsStart takes the end of the input for a no, so that a script's run ends with doctor.
func (s *setup) wantsStart(ctx context.Context, later string) bool {
	ctx, stop := untilSignal(ctx)
	defer stop()
	answer, err := s.user.ask(ctx, "Start Wordbot now? [Y/n] ", false)
	if err == nil && isOneOf(answer, "", "y", "yes") {
		return true
	}
	fmt.Println("To start it, run:", later)
	return false
}

func (s *setup) startService(ctx context.Context) error {
	if _, err := os.Stat("/run/systemd/system"); err != nil {
		fmt.Println("systemd is not running here. To start Wordbot, run: sudo wordbot service serve")
		return nil //nolint:nilerr // the settings are in place
	}
	if !s.wantsStart(ctx, "sudo systemctl enable wordbot && sudo systemctl restart wordbot") {
		return nil
	}
	for _, verb := range []string{"enable", "restart"} {
		if err := runProgram(ctx, "systemctl", verb, "wordbot.service"); err != nil {
			return failure(fmt.Errorf("systemctl %s: %w", verb, err))
		}
	}
	fmt.Println("Wordbot is started, and will start with the machine. For its log, run: journalctl -u wordbot -f")
	s.setEndpoint(ctx)
	return nil
}

func runProgram(ctx context.Context, name string, args ...string) error {
	program := exec.CommandContext(ctx, name, args...)
	program.Stdout, program.Stderr = os.Stdout, os.Stderr
	return program.Run()
}
