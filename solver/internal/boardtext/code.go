package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
)

const (
	codeType = `\b(?:const|constexpr|static|final|private|public|let|var|val|auto|new|(?:std::)?(?:char|[sS]tring|vector|array|List))\b`
	// codeShape follows a type or a name: <char>, [4][4] or *.
	codeShape = `(?:<[\w:<>, \[\]]*>|[ \t]*\[\d*\]|\*)*`
)

var (
	// assignment matches a variable or a key of an object, up to its value.
	assignment        = pattern(`(?:Input:\s*)?(?:` + codeType + codeShape + `\s*)*(?:(\w+)` + codeShape + `\s*:?=|(?:\{\s*)?["'](\w+)["']\s*:)\s*([\[{"']|new\b|np\.)`)
	beforeBraces      = pattern(`(?:` + codeType + codeShape + `\s*)+\{|(?:\[\d*\])+(?:byte|rune|string)\{`)
	callOrComment     = pattern(`(?:np\.)?\b(?:array|list)\(|(["'\]}],) +(?://|#) .*`)
	nameOfWords       = pattern(`(?i)word|target|bank|dict|find|wort|wörter`)
	element           = pattern(`["'‘’“”] ?["'‘’“”]|[^\s,;]+`)
	rowsInParentheses = pattern(`[\pL'"]\)[\s,]*\([\pL'"]`)
	// bracketedRows matches [CATS] [OREN].
	bracketedRows = pattern(`(^|\s)(\[\pL{3,}\](?:(?:[\s,;]+\[\pL{3,}\])+|(?:\[\pL{3,}\])+|(?:/\[\pL{3,}\])+))($|\s)`)
)

// withoutCode turns the names of variables into labels, and each array into rows that end with slashes.
func withoutCode(text string) (string, error) {
	if strings.Contains(text, ")") && rowsInParentheses().MatchString(text) {
		text = strings.NewReplacer("(", "[", ")", "]").Replace(text)
	}
	if !strings.ContainsAny(text, "[{=") {
		return text, nil
	}
	text = assignment().ReplaceAllStringFunc(text, func(match string) string {
		parts := assignment().FindStringSubmatch(match)
		if nameOfWords().MatchString(parts[1] + parts[2]) {
			return "\n\nwords: " + parts[3]
		}
		return "\n\n" + parts[3]
	})
	text = callOrComment().ReplaceAllString(beforeBraces().ReplaceAllString(text, "{"), "$1")
	text = bracketedRows().ReplaceAllString(strings.NewReplacer("{", "[", "}", "]").Replace(text), "$1[$2]$3")

	var plain strings.Builder
	for {
		start := strings.IndexByte(text, '[')
		if start < 0 {
			return plain.String() + text, nil
		}
		if inside, _, _ := strings.Cut(text[start+1:], "]"); inside != "" && !strings.ContainsFunc(inside, isArrayPunctuation) {
			end := min(start+len(inside)+2, len(text)) // a tile, as in [qu]
			plain.WriteString(text[:end])
			text = text[end:]
			continue
		}
		rows, rest, err := cutArray(text[start:])
		if err != nil {
			return "", err
		}
		plain.WriteString(text[:start] + rows + "\n\n")
		text = strings.TrimLeft(rest, " ,;)")
	}
}

func isArrayPunctuation(r rune) bool {
	return r == '[' || alphabet.IsQuote(r) || alphabet.IsComma(r) || unicode.IsSpace(r)
}

// cutArray rewrites the array that some text starts with.
func cutArray(text string) (rows, rest string, err error) {
	inside, rest, err := cutBrackets(text)
	if err != nil {
		return "", "", err
	}
	if strings.HasPrefix(strings.TrimSpace(inside), "[") {
		rows, stray, err := cutInnerArrays(inside)
		if stray := alphabet.Fields(stray); err == nil && len(stray) > 0 {
			err = textBetweenRows.Mistake(stray[0].Text)
		}
		return rows, rest, err
	}
	if all(elements(inside), isShort) && opensArray(rest) { // the outer brackets are left out
		return cutInnerArrays(text)
	}
	items := strings.FieldsFunc(inside, func(r rune) bool { return alphabet.IsComma(r) || r == '\n' })
	if len(items) == 1 && strings.ContainsFunc(inside, alphabet.IsQuote) {
		items = strings.FieldsFunc(inside, alphabet.IsQuote)
	}
	for i, item := range items {
		items[i] = strings.TrimFunc(item, func(r rune) bool { return unicode.IsSpace(r) || isWrapping(r) })
	}
	if items = slices.DeleteFunc(items, func(item string) bool { return item == "" }); all(items, isOneTile) {
		return strings.Join(items, ","), rest, nil
	}
	return strings.Join(items, "/") + "/", rest, nil
}

func opensArray(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, " \t\n,;/"), "[") }

// cutInnerArrays rewrites ['A','B'],['C','D']. Each element is a tile, unless it is a whole row.
func cutInnerArrays(text string) (rows, rest string, err error) {
	var written strings.Builder
	for opensArray(text) {
		var inside string
		if inside, text, err = cutBrackets(text[strings.IndexByte(text, '['):]); err != nil {
			return "", "", err
		}
		tiles := elements(inside)
		for _, tile := range tiles {
			if len(tiles) > 1 && !isOneTile(tile) && !strings.HasPrefix(tile, "[") {
				tile = "[" + tile + "]"
			}
			written.WriteString(tile)
		}
		written.WriteString("/")
	}
	return written.String(), text, nil
}

func elements(inside string) []string {
	found := element().FindAllString(inside, -1)
	for i, typed := range found {
		found[i] = strings.TrimSpace(unwrapped(typed))
		if found[i] == "" || typed == "null" || typed == "None" {
			found[i] = holeMark
		}
	}
	return found
}

func cutBrackets(text string) (inside, rest string, err error) {
	depth := 0
	for at := range len(text) {
		switch text[at] {
		case '[':
			depth++
		case ']':
			depth--
			if depth == 0 {
				return text[1:at], text[at+1:], nil
			}
		}
	}
	return "", "", command.WithExample(arrayUnclosed.Mistake(""), `["AB","CD"] find ABD`)
}
