package config

import (
	"strings"
	"unicode"

	"github.com/caarlos0/env/v11"
)

// variables holds each setting as it was written. All are strings, because the
// library's messages for other types quote the value.
type variables struct {
	DiscordToken        string `env:"DISCORD_TOKEN"`
	DiscordClientSecret string `env:"DISCORD_CLIENT_SECRET"`
	DiscordAPIURL       string `env:"DISCORD_API_URL"`
	DiscordShardCount   string `env:"DISCORD_SHARD_COUNT"`
	DiscordReplica      string `env:"DISCORD_REPLICA"`

	SlackBotToken      string `env:"SLACK_BOT_TOKEN"`
	SlackAppToken      string `env:"SLACK_APP_TOKEN"`
	SlackAPIURL        string `env:"SLACK_API_URL"`
	SlackCommandPrefix string `env:"SLACK_COMMAND_PREFIX"`
	SlackClientID      string `env:"SLACK_CLIENT_ID"`
	SlackClientSecret  string `env:"SLACK_CLIENT_SECRET"`
	SlackSigningSecret string `env:"SLACK_SIGNING_SECRET"`
	TokenKey           string `env:"WORDBOT_TOKEN_KEY"`
	OldTokenKey        string `env:"WORDBOT_OLD_TOKEN_KEY"`

	Words           string `env:"WORDBOT_WORDS"`
	EverydayWords   string `env:"WORDBOT_EVERYDAY_WORDS"`
	Language        string `env:"WORDBOT_LANGUAGE" envDefault:"en"`
	DefaultLanguage string `env:"WORDBOT_DEFAULT_LANGUAGE"`
	Encoding        string `env:"WORDBOT_WORDS_ENCODING"`
	Column          string `env:"WORDBOT_WORDS_COLUMN"`
	SameLetters     string `env:"WORDBOT_SAME_LETTERS"`
	WordNet         string `env:"WORDBOT_WORDNET"`
	FreeDict        string `env:"WORDBOT_FREEDICT"`

	Admins        string `env:"WORDBOT_ADMINS"`
	Adopt         string `env:"WORDBOT_ADOPT"`
	Database      string `env:"WORDBOT_DATABASE" envDefault:"wordbot.db"`
	ThreadGuesses string `env:"WORDBOT_THREAD_GUESSES"`
	HTTPAddr      string `env:"WORDBOT_HTTP_ADDR"`
	PublicURL     string `env:"WORDBOT_PUBLIC_URL"`
	WebAddr       string `env:"WORDBOT_WEB_ADDR"`
	Contact       string `env:"WORDBOT_CONTACT"`
	PagesDir      string `env:"WORDBOT_PAGES_DIR"`
	LogLevel      string `env:"WORDBOT_LOG_LEVEL"`
	LogFormat     string `env:"WORDBOT_LOG_FORMAT"`
}

func (c *checker) variables(values map[string]string) variables {
	for name, value := range values {
		values[name] = Tidy(value)
	}
	v, err := env.ParseAsWithOptions[variables](env.Options{Environment: values})
	if err != nil {
		c.fail("The environment", "could not be read", "Compare it with .env.example.")
	}
	return v
}

// variableNames lists every variable that is read.
func variableNames() []string {
	fields, _ := env.GetFieldParams(&variables{}) // fails only for a value that is no struct
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Key
	}
	return names
}

// Tidy removes what pasting leaves round a value, and the quotes that cmd.exe
// and "docker run --env-file" pass on.
func Tidy(value string) string {
	value = strings.TrimFunc(value, isBlank)
	for _, quote := range []string{`"`, `'`} {
		if len(value) >= 2 && strings.HasPrefix(value, quote) && strings.HasSuffix(value, quote) {
			return strings.TrimFunc(value[1:len(value)-1], isBlank)
		}
	}
	return value
}

// isBlank is true of spaces and of invisible marks such as a zero-width space.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
