package discord

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// locales are Discord's names for its languages other than English. It refuses
// any other, such as plain "es".
var locales = []discordgo.Locale{
	"bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
	"ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
}

// translations holds one level of the command table in each locale.
type translations map[discordgo.Locale][]chat.Command

// translationsOf returns the bot's commands in each of its languages that Discord has.
func translationsOf(h chat.Handler) translations {
	t := translations{}
	for _, language := range h.Languages() {
		for _, locale := range locales {
			if string(locale) == language || strings.HasPrefix(string(locale), language+"-") {
				t[locale] = h.CommandsIn(language)
			}
		}
	}
	return t
}

// under returns the level of a command's subcommands.
func (t translations) under(c chat.Command) translations {
	below := translations{}
	for locale, commands := range t {
		below[locale] = lookup.Command(commands, c.Name).Subcommands
	}
	return below
}

// descriptions returns one text of a command in each locale where it differs from the English.
func (t translations) descriptions(c chat.Command, textOf func(chat.Command) string) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for locale, commands := range t {
		if text := textOf(lookup.Command(commands, c.Name)); text != "" && text != textOf(c) {
			texts[locale] = units.Cut(text, maxSummary)
		}
	}
	return texts
}

func summaryOf(c chat.Command) string { return c.Summary }

func argumentNameOf(c chat.Command) string { return cmp.Or(c.Argument, &chat.Argument{}).Name }

func argumentUsageOf(c chat.Command) string {
	if c.Argument == nil {
		return ""
	}
	return c.Argument.Usage
}
