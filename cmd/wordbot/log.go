package main

import (
	"io"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
)

// logger logs at the level of the settings, or else at the command's own.
func (a *app) logger(level slog.Leveler) *slog.Logger {
	if a.settings.Log.Level != nil {
		level = a.settings.Log.Level
	}
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if err, isError := attr.Value.Any().(error); isError {
			attr.Value = slog.StringValue(a.hideValues(err.Error()))
		}
		return attr
	}}
	log := slog.New(slog.NewTextHandler(a.stderr, options))
	if a.settings.Log.JSON {
		log = slog.New(slog.NewJSONHandler(a.stderr, options))
	}
	// Libraries that use the standard loggers then pass the same filter.
	slog.SetDefault(log)
	return log
}

// redactor is the last line of defence for secrets: no package means to write
// one. It works on each Write alone, and slog writes a record in one.
type redactor struct {
	out      io.Writer
	replacer *strings.Replacer
}

func redacting(out io.Writer, secrets []string) io.Writer { return redactor{out, redactions(secrets)} }

func redactions(secrets []string) *strings.Replacer {
	// Anything shorter is a stand-in, and hiding it would garble ordinary words.
	const shortest = 8
	var pairs []string
	for _, secret := range secrets {
		if len(secret) < shortest {
			continue
		}
		quoted := strconv.Quote(secret)
		for _, form := range []string{secret, quoted[1 : len(quoted)-1], url.QueryEscape(secret)} {
			pairs = append(pairs, form, "[redacted]")
		}
	}
	return strings.NewReplacer(pairs...)
}

func (r redactor) Write(p []byte) (int, error) {
	if _, err := io.WriteString(r.out, r.replacer.Replace(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
