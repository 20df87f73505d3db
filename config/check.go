package config

import (
	"cmp"
	"log/slog"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/textfile"
)

func (c *checker) settings(v variables) Settings {
	return Settings{
		Discord:         c.discord(v),
		Slack:           c.slack(v),
		Dictionary:      c.dictionary(v),
		Log:             Log{Level: c.logLevel(v.LogLevel), JSON: c.logsJSON(v.LogFormat)},
		Database:        c.database(v.Database),
		Adopt:           c.applications(v.Adopt),
		Admins:          userIDs(v.Admins),
		PagesDir:        v.PagesDir,
		WordNet:         v.WordNet,
		FreeDict:        v.FreeDict,
		DefaultLanguage: v.DefaultLanguage,
		ThreadGuesses:   c.onOrOff("WORDBOT_THREAD_GUESSES", v.ThreadGuesses),
		HTTPAddr:        c.listenAddress("WORDBOT_HTTP_ADDR", v.HTTPAddr, "9090"),
		Web:             c.web(v),
	}
}

var letterPairs = regexp.MustCompile(`^[\s,;]*(\pL\pM*(\s*=\s*\pL\pM*)+\s*([,;][\s,;]*|$))*$`)

func (c *checker) dictionary(v variables) Dictionary {
	d := Dictionary{Words: v.Words, Everyday: v.EverydayWords, Language: v.Language, Encoding: v.Encoding, Column: v.Column, SameLetters: v.SameLetters}
	if _, err := textfile.Decode(nil, d.Encoding); err != nil {
		c.fail("WORDBOT_WORDS_ENCODING", "is not the name of an encoding", "Write it like windows-1251 or iso-8859-2, or leave it out.")
		d.Encoding = ""
	}
	if !letterPairs.MatchString(d.SameLetters) {
		c.fail("WORDBOT_SAME_LETTERS", "is not a list of pairs of letters", "Write it like ё=е,й=и or leave it out.")
		d.SameLetters = ""
	}
	return d
}

var applicationID = regexp.MustCompile(`^(\d[\d.]*|[A-Z]\w+/\w+)$`)

func (c *checker) applications(value string) (ids []string) {
	for id := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
		if !applicationID.MatchString(id) {
			c.fail("WORDBOT_ADOPT", "is not the id of an application", "Leave it out, or set it to the id that a refused start gave.")
			return nil
		}
		ids = append(ids, id)
	}
	return ids
}

func (c *checker) onOrOff(name, value string) bool {
	switch strings.ToLower(value) {
	case "true", "t", "yes", "y", "on", "1":
		return true
	case "", "false", "f", "no", "n", "off", "0":
	default:
		c.fail(name, "is neither on nor off", "Set it to true or false.")
	}
	return false
}

func (c *checker) logLevel(value string) slog.Leveler {
	switch strings.ToLower(value) {
	case "debug":
		return slog.LevelDebug
	case "info":
		return slog.LevelInfo
	case "warn", "warning":
		return slog.LevelWarn
	case "error":
		return slog.LevelError
	case "":
	default:
		c.fail("WORDBOT_LOG_LEVEL", "is not a log level", "Set it to debug, info, warn or error.")
	}
	return nil
}

func (c *checker) logsJSON(value string) bool {
	format := strings.ToLower(cmp.Or(value, "text"))
	if format != "text" && format != "json" {
		c.fail("WORDBOT_LOG_FORMAT", "is not a log format", "Set it to text or json.")
	}
	return format == "json"
}

func (c *checker) database(value string) string {
	const name, example = "WORDBOT_DATABASE", "postgres://user:password@host/database"
	scheme, rest, isURL := strings.Cut(value, "://")
	scheme = strings.ToLower(scheme)
	switch {
	case !isURL && (strings.Contains(value, "host=") || strings.Contains(value, "dbname=")):
		c.fail(name, "is a list of PostgreSQL keywords", "Write it as a URL: "+example+".")
	case !isURL:
		return value
	case scheme != "postgres" && scheme != "postgresql":
		c.fail(name, "is a URL, but not PostgreSQL's", "Give the path of a SQLite file, or "+example+".")
	default:
		if _, err := url.Parse(value); err == nil {
			return scheme + "://" + rest
		}
		c.fail(name, "is not a well-formed URL",
			"Write it as "+example+", and in the password write / as %2F, # as %23, ? as %3F and % as %25.")
	}
	return ""
}

func (c *checker) listenAddress(name, value, usualPort string) string {
	if value == "" {
		return ""
	}
	address, ok := ListenAddress(value)
	if !ok {
		c.fail(name, "is not an address to listen on", "Write it as 127.0.0.1:"+usualPort+", or :"+usualPort+" for every interface.")
		return ""
	}
	return address
}

func (c *checker) webAddress(name, value, example string) string {
	if value == "" {
		return ""
	}
	if u, err := url.Parse(value); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		c.fail(name, "is not an http or https URL", "Write it like "+example+" or leave it out.")
		return ""
	}
	return strings.TrimRight(value, "/")
}

// userIDs reads a list in which ids may be quoted, or pasted as mentions.
func userIDs(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;<@!>[]"'`, r)
	})
}
