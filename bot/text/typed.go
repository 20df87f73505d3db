package text

import (
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

// Commands are read, stored and carried by buttons in English. This file translates them on their way in and out.

// InEnglish translates what a player typed after a command, such as "wordbot top". Text in English keeps its meaning,
// and so do a puzzle's own words and any name.
func (p *Printer) InEnglish(command, typed string) string {
	const longest = 300 // only a solver is given more that makes sense
	if p.language == english || len(typed) > longest && command != "ladder" && command != "grid" || command == "grid" && !strings.ContainsAny(typed, "+0123456789") {
		return typed
	}
	g := p.glossaries().toEnglish
	switch command {
	case "ladder":
		return g.ladder(typed)
	case "play":
		return g.play(typed, g.puzzleOptions)
	case "daily":
		return g.date(typed, "game", "date", "month", "day", "period")
	case "wordbot top", "wordbot-admin export":
		return g.date(typed, "period", "all", "date", "month", "game")
	case "wordbot remind", "wordbot-admin schedule":
		return g.schedule(typed)
	case "wordbot help":
		return g.swap(typed, everyKind...)
	case "wordbot-admin set":
		return g.setting(typed, g.schedule)
	}
	return g.either(command, typed)
}

// InOwn is the reverse of [Printer.InEnglish]: it writes the text after a command as a player would type it.
func (p *Printer) InOwn(command, text string) string {
	if p.language == english {
		return text
	}
	in, g := p.glossaries().toEnglish, p.glossaries().toOwn
	// A puzzle's own word may spell an option. Its line then stays in English, which reads as it was meant.
	unlessMisread := func(text, own, readBack string) string {
		if readBack != text {
			return text
		}
		return own
	}
	switch command {
	case "ladder":
		own := g.ladder(text)
		return unlessMisread(text, own, in.ladder(own))
	case "play":
		return g.play(text, func(game, options string) string {
			own := g.units(g.swap(options, "difficulty", "hunt"))
			return unlessMisread(options, own, in.puzzleOptions(game, own))
		})
	case "daily", "wordbot top", "wordbot-admin export", "wordbot remind", "wordbot-admin schedule":
		return g.swap(text, everyKind...)
	case "wordbot help":
		if text == "ladder" { // it is a command's name too
			return text
		}
		return g.swap(text, "topic", "game")
	case "wordbot-admin set":
		return g.setting(text, func(days string) string { return g.swap(days, "week", "day") })
	}
	return g.either(command, text)
}

// everyKind lists the kinds of word that make sense alone.
var everyKind = []string{
	"game", "mode", "night", "stop", "difficulty", "hunt", "unit", "all", "ladder", "board", "period", "date", "week", "day",
	"off", "setting", "value", "poster", "channel", "edit", "club", "league",
}

// OwnWords translates the English option words in text that has no command, such as "5 letters".
func (p *Printer) OwnWords(text string) string {
	if p.language == english {
		return text
	}
	return p.glossaries().toOwn.swap(text, everyKind...)
}

// Usage shows a whole line, such as "/play race easy", as a player would type it.
func (p *Printer) Usage(line string) chat.Usage {
	if p.language == english {
		return chat.Usage(line)
	}
	command, text := chat.SplitCommand(line)
	if strings.HasPrefix(command, "wordbot") {
		subcommand, rest := chat.SplitCommand(text)
		command, text = command+" "+subcommand, rest
	}
	if head, found := strings.CutSuffix(line, text); found {
		line = head + p.InOwn(command, text)
	}
	return chat.Usage(line)
}

// exampleEntries maps the English text of each entry in the section "example" to its id. The solvers' own examples share them.
var exampleEntries = sync.OnceValue(func() map[string]string {
	entries := map[string]string{
		"hit cog via dot": "example.via", "hit cog avoid cot,hog": "example.avoid", "hit cog using hot dot dog lot log": "example.using",
		"hit cog all": "example.all", "hit warm flex": "example.flex", "ABCE/SFCS/ADEE find SEE": "example.trace",
	}
	for name, text := range English().Section("example") {
		entries[text] = "example." + name
	}
	return entries
})

// OwnExample returns the example with the language's own ends, board or word in place of an English one, such as "cold warm".
// Its options are still English.
func (p *Printer) OwnExample(example string) string {
	if p.language == english {
		return example
	} else if id, found := exampleEntries()[example]; found {
		return p.String(id)
	}
	return example
}

// either translates the commands whose two directions are alike.
func (g glossary) either(command, text string) string {
	switch command {
	case "grid":
		if len(numberPattern.FindAllString(text, 2)) == 1 { // more would be a list of words
			text = g.units(text)
		}
		return g.swap(text, "board")
	case "wordbot undo":
		return g.swap(text, "all")
	case "wordbot-admin club":
		verb, language, _ := g.cut(text, "club")
		return verb + g.swap(language, "language")
	case "wordbot-admin league":
		return g.league(text)
	}
	return text
}

// setting translates a setting's name and its value. A role's name is never taken apart.
func (g glossary) setting(text string, days func(string) string) string {
	name, value, _ := g.cut(text, "setting", "game")
	is := func(names ...string) bool { return startsWithAny(text, names...) || startsWithAny(name, names...) }
	switch {
	case is("days"):
		return strings.TrimSpace(name + " " + strings.TrimSpace(days(value)))
	case is("channels"):
		return name + g.swap(value, "edit", "channel", "all", "and")
	case is("puzzles"):
		return name + g.swap(value, "game", "value", "all", "and")
	case is("ping", "champion"):
		if off, found := g.find(value, "off"); found {
			value = " " + off
		}
		return name + value
	}
	return name + g.swap(value, "value", "poster", "off", "language")
}

// league translates the verb, and the word before a team's name. After a league's name that is
// a whole phrase, since the name may well hold the word for "as".
func (g glossary) league(text string) string {
	verb, rest, _ := g.cut(text, "league", "edit")
	is := func(name string) bool { return startsWithAny(text, name) || startsWithAny(verb, name) }
	switch {
	case is("join"):
		code, rest, _ := g.cut(rest)
		if as, team, _ := g.cut(rest, "league"); startsWithAny(as, "as") || startsWithAny(rest, "as") {
			return verb + code + as + team
		}
	case is("create"):
		for name, left := "", rest; left != ""; {
			head, after, found := g.cut(left, "team")
			name, left = name+head, after
			if found || startsWithAny(head, "as") {
				return verb + name + left
			}
		}
	}
	return verb + rest
}

func startsWithAny(text string, words ...string) bool {
	return slices.Contains(words, fold(fieldPattern.FindString(text)))
}
