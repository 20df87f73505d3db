package main

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/config"
)

// These are as in deploy/wordbot.service.
const (
	serviceSettings = "/etc/wordbot.env"
	serviceFolder   = "/var/lib/wordbot"
	serviceAccount  = "wordbot"
)

// isPackaged reports whether this program came from the deb or the rpm.
func isPackaged() bool {
	self, _ := os.Executable()
	_, err := os.Stat("/usr/lib/systemd/system/wordbot.service")
	return self == "/usr/bin/wordbot" && err == nil
}

func serviceUser() (uid, gid int, err error) {
	if os.Geteuid() != 0 {
		return 0, 0, errors.New("only root can act for the systemd service, so run this with sudo")
	}
	account, err := user.Lookup(serviceAccount)
	if err != nil {
		return 0, 0, fmt.Errorf("the service is not installed (%w). See docs/operator/deploy.md", err)
	}
	uid, badUser := strconv.Atoi(account.Uid)
	gid, badGroup := strconv.Atoi(account.Gid)
	return uid, gid, errors.Join(badUser, badGroup)
}

func serviceCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "service COMMAND...",
		Short:   "Run a command with the systemd service's user, folder and settings",
		Example: "  sudo wordbot service doctor\n  sudo wordbot service backup copy.db",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if args[0] == "setup" {
				return errors.New("to set the service up, run: sudo wordbot setup --service")
			}
			uid, gid, err := serviceUser()
			if err != nil {
				return err
			}
			values, problems := config.File(serviceSettings).Values(nil)
			if err := problems.Err(); err != nil {
				return err
			}
			var environment []string
			for name, value := range values {
				environment = append(environment, name+"="+value)
			}
			return failure(becomeService(uid, gid, args, environment))
		},
	}
	command.Flags().SetInterspersed(false) // the flags belong to the command that is run
	return command
}
