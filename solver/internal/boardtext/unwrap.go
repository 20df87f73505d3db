package boardtext

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// The patterns of this package are compiled on first use, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const (
	codeType = `\b(?:const|constexpr|static|final|private|public|let|var|val|auto|new|(?:std::)?(?:char|[sS]tring|vector|array|List))\b`
	// codeShape follows a type or a name: <char>, [4][4] or *.
	codeShape = `(?:<[\w:<>, \[\]]*>|[ \t]*\[\d*\]|\*)*`
)

var (
	// The name of a language after a code fence could be a row, so only these go.
	fenceLanguage = pattern("```(?:[a-z+]+\\s*([\\[{]\\s*[^\\pL\\s])|(?:text|txt|plain|plaintext|csv|tsv|md|markdown|json|js|python|py)(\r?\n)|(?:java|cpp|c\\+\\+)(\r?\n.*[={]))")
	// A board copied from a programming exercise comes with the names of variables.
	declaration  = pattern(`(?:` + codeType + codeShape + `\s*)+\w+` + codeShape + `\s*=|(?i:\b(?:board|grid|words?)\s*=)`)
	anyName      = pattern(`^\s*(?:Input:\s*)?(?:\w+\s*:?=\s*)?([\[{]|new\b)`)
	beforeBraces = pattern(`(?:` + codeType + codeShape + `\s*)+(?:\w+` + codeShape + `\s*)?\{|(?:\[\d*\])+(?:byte|rune|string)\{`)
	braces       = strings.NewReplacer("{", "[", "}", "]")
)

// unwrap removes what may be pasted along with a board, and ends each line with
// a line feed. The first line keeps its indent.
func unwrap(text string) string {
	text = spellEmoji(withLineFeeds(alphabet.Visible(text)))
	if strings.Contains(text, "```") {
		text = fenceLanguage().ReplaceAllString(text, " $1$2$3")
		if before, after, _ := strings.Cut(text, "```"); strings.TrimSpace(before) == "" {
			text = after
		}
		// A fence on a line of its own sets the board apart, as a blank line does.
		text = strings.NewReplacer("\n```", "\n\n", "```", " ").Replace(text)
	}
	if strings.ContainsAny(text, "={") {
		text = declaration().ReplaceAllString(text, " ")
		text = anyName().ReplaceAllString(text, "$1")
		text = beforeBraces().ReplaceAllString(text, "{")
		if strings.HasPrefix(alphabet.Bare(text), "{") {
			text = braces.Replace(text)
		}
	}
	indent := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	return text[strings.LastIndexByte(text[:indent], '\n')+1:]
}

func withLineFeeds(text string) string {
	return strings.Map(func(r rune) rune {
		if alphabet.IsLineEnd(r) {
			return '\n'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
