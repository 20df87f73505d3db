package operator

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

const (
	discordLine  = "DISCORD_TOKEN=" + fakediscord.Token + "\n"
	slackLines   = "SLACK_APP_TOKEN=" + fakeslack.AppToken + "\nSLACK_BOT_TOKEN=" + fakeslack.BotToken + "\n"
	clientSecret = "0123456789abcdef0123456789abcdef"
)

func TestSetupLeadsFromNothingToAWelcomeOnBothPlatforms(t *testing.T) {
	m := newMachine(t)
	m.start(m.wordbot("setup", "3", fakediscord.Token, fakeslack.AppToken, fakeslack.BotToken, ""))
	m.must(m.discord.AwaitReady(m.ctx))
	_, err := m.slack.AwaitConnection(m.ctx, 0)
	m.must(err)
	m.discord.Describe(1, fakediscord.Guild{JoinedAt: time.Now(), SystemChannelID: m.discord.ChannelID(fakediscord.Actor{Guild: 1})})
	m.discord.Join(1)
	m.slack.Invite(fakeslack.Actor{Channel: "C1", User: "U1"})
	m.await("both welcomes", func() bool {
		return len(m.discord.Messages(fakediscord.Actor{Guild: 1})) > 0 && len(m.slack.Messages("C1")) > 0
	})

	m.matches(m.read(".env"), "^"+discordLine+slackLines+"$")
	m.matches(m.toDiscord.String(), `PATCH \S+/applications/@me`)
	m.await("three links", func() bool { return strings.Count(m.opened(), "\n") == 3 })
	for _, links := range []string{m.opened(), m.output.String()} {
		m.matches(links, `https://discord.com/developers/applications`, `https://api.slack.com/apps\?new_app=1`, `https://discord.com/oauth2/authorize`)
	}
	m.matches(m.linkedManifest(), `"socket_mode_enabled":true`, `"/ladder"`)
	m.matches(m.output.String(), "All is well")
	m.lacks(m.output.String(), fakediscord.Token, fakeslack.AppToken, fakeslack.BotToken)
}

func (m *machine) linkedManifest() string {
	link, err := url.Parse(regexp.MustCompile(`https://api.slack.com/apps\?\S+`).FindString(m.output.String()))
	m.must(err)
	manifest := link.Query().Get("manifest_json")
	if !json.Valid([]byte(manifest)) {
		m.Errorf("the link's manifest is %q", manifest)
	}
	return manifest
}

func TestSetupExplainsAWrongTokenAndSendsNoneToTheOtherCompany(t *testing.T) {
	m := newMachine(t)
	m.write(".env", "SLACK_BOT_TOKEN="+fakediscord.Token+"\n")
	m.run(0, "setup --no-open", fakeslack.BotToken, "both",
		"", fakeslack.BotToken, "SLACK_APP_TOKEN="+fakeslack.AppToken, "xoxp-1-user", clientSecret, "123456789", "a.wrong.one", ` DISCORD_TOKEN="`+fakediscord.Token+`" `,
		fakediscord.Token, fakeslack.BotToken, "xapp-wrong", fakeslack.AppToken,
		"", "xoxb-wrong", fakeslack.BotToken)

	m.matches(m.output.String(), "That holds a Slack bot token", "one of Slack's credentials", "an application id", "Discord rejected it",
		"seems to hold a Discord token", "That holds the bot token", "(?s)Slack rejected it.*Slack rejected it", "To start it, run: wordbot serve")
	m.lacks(m.toDiscord.String(), "xox", "xapp", clientSecret)
	m.lacks(m.toSlack.String(), fakediscord.Token)
	m.lacks(m.output.String()+m.read(".env"), "a.wrong.one", "xapp-wrong", "xoxb-wrong", clientSecret)
	m.lacks(m.output.String(), fakediscord.Token, fakeslack.AppToken, fakeslack.BotToken)
	m.lacks(m.opened(), "https")
}

func TestSetupThatIsCutShortKeepsWholePlatformsAndCanBeRunAgain(t *testing.T) {
	m := newMachine(t)
	m.run(1, "setup discord slack", fakediscord.Token, fakeslack.AppToken)
	m.matches(m.read(".env"), "^"+discordLine+"$")

	m.env = append(m.env, "SLACK_BOT_TOKEN=xoxb-stale")
	m.run(0, "setup discord slack", "", fakeslack.AppToken, "", fakeslack.BotToken, "n")
	m.matches(m.read(".env"), "^"+discordLine+slackLines+"$")
	m.matches(m.output.String(), "Slack rejected it", "SLACK_BOT_TOKEN is also set in the environment", "All is well")
}

func TestSetupAsksForNoTokenThatItCouldNotUse(t *testing.T) {
	m := newMachine(t)
	m.must(os.Symlink("missing/settings", m.folder+"/.env"))
	m.run(1, "setup discord", fakediscord.Token)
	m.run(2, "setup "+fakediscord.Token)
	m.matches(m.output.String(), ".env cannot be written: no such file", "usage:")
	m.lacks(m.output.String()+m.toDiscord.String(), "Discord token", fakediscord.Token)
}

// ownAddress is free on 127.0.0.2. Holding the port on 127.0.0.1 keeps the system from giving it to another test.
func (m *machine) ownAddress() string {
	held, err := net.Listen("tcp", "127.0.0.1:0")
	m.must(err)
	m.Cleanup(func() { _ = held.Close() })
	return fmt.Sprint("127.0.0.2:", held.Addr().(*net.TCPAddr).Port)
}

func TestHostedSetupMakesOneKeyAndNeverReplacesIt(t *testing.T) {
	m := newMachine(t)
	address := m.ownAddress()
	m.run(0, "setup", "4", "slack", "words.example.com", "http://"+address, address, "nobody", "help@example.com",
		"123.456", fakeslack.ClientID, fakediscord.Token, clientSecret, fakeslack.ClientSecret, clientSecret)
	first := m.read(".env")
	m.matches(first, `WORDBOT_TOKEN_KEY=\w{52}\n`, "SLACK_CLIENT_ID="+fakeslack.ClientID, "SLACK_CLIENT_SECRET="+fakeslack.ClientSecret, "SLACK_SIGNING_SECRET="+clientSecret, "WORDBOT_CONTACT=help@example.com\n")
	m.matches(m.linkedManifest(), address+"/slack/events", address+"/slack/oauth")
	m.matches(m.output.String(), "That is not an http or https URL", "That is neither an email address", "That holds a token",
		"Slack knows no such app", "Slack rejected it", "Keep a copy of the new WORDBOT_TOKEN_KEY")
	m.lacks(m.output.String(), clientSecret, regexp.MustCompile(`\w{52}`).FindString(first))

	// An empty variable hides the key from the bot, which doctor then reports.
	m.write(".env", first+slackLines)
	m.env = append(m.env, "WORDBOT_TOKEN_KEY=")
	m.run(1, "setup slack", "", "", "", "", "", "")
	m.matches(m.read(".env"), "^"+first+strings.ReplaceAll(slackLines, "SLACK", "#SLACK")+"$")
}

func TestHostedSetupSetsDiscordsEndpointOnceTheBotAnswers(t *testing.T) {
	m := newMachine(t)
	address := m.ownAddress()
	m.start(m.wordbot("setup --hosted discord", "http://"+address, address, "help@example.com", fakediscord.Token, "", "y"))
	m.await("the outcome", func() bool { return regexp.MustCompile("now sends|could not be set").MatchString(m.output.String()) })
	m.matches(m.output.String(), "Discord now sends its commands")
	m.matches(m.toDiscord.String(), address+"/discord/interactions")
}

func TestSetupAndDoctorCoverTheActivity(t *testing.T) {
	m := newMachine(t)
	address := m.ownAddress()
	m.write(".env", discordLine+"WORDBOT_PUBLIC_URL=http://"+address+"\nWORDBOT_WEB_ADDR="+address+"\n")
	m.run(1, "setup discord", "", fakediscord.Token, "a-wrong-secret", fakediscord.ClientSecret)
	m.matches(m.read(".env"), "DISCORD_CLIENT_SECRET="+fakediscord.ClientSecret)
	m.matches(m.output.String(), "That holds a token", "Discord rejected it", "FAIL  Discord Activity: off", "map / to "+address)
	m.lacks(m.output.String(), fakediscord.ClientSecret, "a-wrong-secret")

	m.discord.EditApplication(func(app *fakediscord.Application) { app.Flags |= 1 << 17 })
	m.run(0, "doctor")
	m.matches(m.output.String(), "ok    DISCORD_CLIENT_SECRET: accepted", "ok    Discord Activity: on")
}

func TestDoctorAsksForAContactWithoutFailing(t *testing.T) {
	m := newMachine(t)
	address := m.ownAddress()
	m.write(".env", discordLine+"WORDBOT_PUBLIC_URL=http://"+address+"\nWORDBOT_WEB_ADDR="+address)
	m.run(0, "doctor")
	m.matches(m.output.String(), "warn  WORDBOT_CONTACT")
}

// terminal returns the two ends of a new one.
func (m *machine) terminal() (keyboard, program *os.File) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		m.Skip("there are no terminals here:", err)
	}
	m.must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	m.must(err)
	program, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	m.must(err)
	m.Cleanup(func() { _, _ = program.Close(), keyboard.Close() })
	go func() { _, _ = io.Copy(&m.output, keyboard) }()
	return keyboard, program
}

func TestSetupHidesATokenOnATerminalAndGivesTheEchoBack(t *testing.T) {
	for name, stop := range map[string]func(io.Writer, *os.Process){
		"Ctrl-C":  func(keyboard io.Writer, _ *os.Process) { fmt.Fprint(keyboard, "xapp-half\x03") },
		"SIGTERM": func(_ io.Writer, p *os.Process) { _ = p.Signal(unix.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			keyboard, program := m.terminal()
			setup := m.wordbot("setup")
			setup.Stdin, setup.Stdout, setup.Stderr = program, program, program
			m.start(setup)
			m.awaitOutput("Type a number: ")
			fmt.Fprint(keyboard, "3\r")
			m.awaitOutput("Discord token (it stays hidden): ")
			fmt.Fprint(keyboard, fakediscord.Token+"\r")
			m.awaitOutput("App-level token (it stays hidden): ")
			stop(keyboard, setup.Process)
			m.awaitOutput("setup was stopped")

			m.lacks(m.output.String(), fakediscord.Token, "xapp-half")
			m.matches(m.read(".env"), "^"+discordLine+"$")
			if state, err := unix.IoctlGetTermios(int(program.Fd()), unix.TCGETS); err != nil || state.Lflag&unix.ECHO == 0 {
				t.Errorf("the echo is still off: %v", err)
			}
		})
	}
}
