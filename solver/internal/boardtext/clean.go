package boardtext

import (
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// The name of a language after a code fence could be a row, so only these go.
var fenceLanguage = pattern("```(?:[a-z+]+\\s*([\\[{]\\s*[^\\pL\\s])|(?:text|txt|plain|plaintext|csv|tsv|md|markdown|json|js|python|py)(\n)|(?:java|cpp|c\\+\\+)(\n.*[={]))")

// clean removes what only wraps a board. The first line keeps its indent.
func clean(text string) (string, error) {
	text = spellEmoji(text)
	// A phone turns three dots into one character.
	text = strings.NewReplacer("…", "...", `\n`, "\n", "：", ":").Replace(text)
	if strings.Contains(text, "```") {
		text = fenceLanguage().ReplaceAllString(text, " $1$2$3")
		if before, after, _ := strings.Cut(text, "```"); strings.TrimSpace(before) == "" {
			text = after
		}
		// A fence on a line of its own sets the board apart, as a blank line does.
		text = strings.NewReplacer("\n```", "\n\n", "```", " ").Replace(text)
	}
	if inside := strings.TrimSpace(text); strings.Count(inside, `"`) == 2 && inside[0] == '"' && inside[len(inside)-1] == '"' {
		text = inside[1 : len(inside)-1]
	}
	text, err := withoutCode(withoutPrintersMarks(withoutBox(text)))
	indent := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	return text[strings.LastIndexByte(text[:indent], '\n')+1:], err
}

func withLineFeeds(text string) string {
	return strings.Map(func(r rune) rune {
		if alphabet.IsLineEnd(r) {
			return '\n'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

var (
	uprights = strings.NewReplacer("│", "|", "┃", "|", "║", "|", "｜", "|")
	// drawnRules are lines of a box, such as +--+--+, with the line ends round them.
	drawnRules = pattern(`\n?[ \t]*(?:\+[-=+ ]*[-=] ?\+|[\x{2500}-\x{257F}]{2,})[ \t]*\n?`)
	boxSides   = pattern(`(?m)^([ \t]*)\|([^|\n]*)\|( [^|\n]*)?$`)
	// A row of holes has single dashes, with spaces round them.
	markdownRule = pattern(`(?m)^[-:| ]*(?:(?:--|:-|-:)[-: ]*\||\|[-: ]*(?:--|:-|-:)|\|-\|)[-:| ]*\n`)
	joinedTable  = pattern(`^\s*\|.*\| \| ?:?-[-:|]`)
)

// withoutBox removes the rules of a table or a box, and leaves a row on each line. The bars between cells stay.
func withoutBox(text string) string {
	if text = uprights.Replace(text); !strings.Contains(text, "|") {
		return text
	}
	if parts := drawnRules().Split(text, -1); len(parts) > 1 {
		// The last rule of a box sets it apart from the words, as a blank line does.
		if len(parts) > 2 && strings.Count(parts[len(parts)-1], "|") < 2 {
			parts[len(parts)-2] += "\n"
		}
		text = boxSides().ReplaceAllString(strings.TrimLeft(strings.Join(parts, "\n"), "\n"), "$1$2$3")
	}
	// A one-line box turns a table's line ends into spaces.
	if joinedTable().MatchString(text) {
		text = strings.ReplaceAll(text, "| |", "|\n|")
	}
	return markdownRule().ReplaceAllString(text, "")
}

var (
	// stepMaps stand beside a board that Wordbot has printed.
	stepMaps   = pattern(`(?m)(\S) {3,}[\d.]+(?: +[\d.]+)+ *$`)
	rowNumbers = pattern(`(?:^|\s)(?:[Rr]ow \d+:|[\d\s]*\d[.):]?)\s`)
	flatRows   = pattern(`^(?:[\d ]*1 ?2[\d ]* |[Rr]ow )?1[.):]? +[^\d\s][^\d\n]* 2[.):]? [^\n]*$`)
)

// withoutPrintersMarks removes the maps of paths, and makes lines again of numbered rows that a one-line box has joined.
func withoutPrintersMarks(text string) string {
	if !strings.Contains(text, "1") {
		return text
	} else if flatRows().MatchString(text) {
		return rowNumbers().ReplaceAllString(text, "\n")
	}
	first := stepMaps().FindStringIndex(text)
	if first == nil {
		return text
	}
	// The line above the maps names their words.
	rows := strings.LastIndexByte(text[:first[0]], '\n') + 1
	names := strings.LastIndexByte(text[:max(rows-1, 0)], '\n') + 1
	return text[:names] + "\n" + stepMaps().ReplaceAllString(text[rows:], "$1")
}
