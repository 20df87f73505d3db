package listfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// arrayStart finds the bracket that opens an array of strings in source code: at the start of a line, or
	// after an assignment or a keyword. A round one straight after a name is a call.
	arrayStart = regexp.MustCompile(`(?m)(?:^[ \t]*|(?:=|\bdefault\b|\breturn\b|<-)[^"'\n]*?)([\[{]|(?:\B|\b(?:c|of|asList|listOf))\()(?:\s|[\[{(]|//.*|#.*|(?s:/\*.*?\*/)|\w+\s*:)*["']`)
	token      = regexp.MustCompile(`^(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?://|#).*|(?s:/\*.*?\*/)|=>|\s+|(?s:.))`)
	bareKey    = regexp.MustCompile(`^(\w+)\s*:`)
	asJSON     = strings.NewReplacer(`\'`, `'`, `\"`, `\"`, `\\`, `\\`, `"`, `\"`)

	errBroken = errors.New("it looks like JSON or code, but a bracket, a quote or an escape is wrong: mend it, or save one word a line")
)

// sourceAsJSON rewrites the arrays in source code as JSON. It returns "" for a text that has none near its start.
func sourceAsJSON(text string) (string, error) {
	const maxPreamble = 16 << 10
	opening := text[:min(len(text), maxPreamble)]
	if !strings.ContainsAny(opening, "[{(") {
		return "", nil
	}
	at := arrayStart.FindStringSubmatchIndex(opening)
	if at == nil || len(slices.DeleteFunc(strings.Split(text[:at[2]], "\n"), func(line string) bool { return !isLetters(strings.TrimSpace(line)) })) > 1 {
		return "", nil // A column of words above a bracket is no preamble.
	}
	var groups []string
	for ; at != nil; at = arrayStart.FindStringSubmatchIndex(text) {
		var array []byte
		if array, text = rewrite(text[at[3]-1:]); !json.Valid(array) {
			return "", errBroken
		}
		groups = append(groups, fmt.Sprintf(`"%d":%s`, len(groups)+1, array))
	}
	if len(groups) == 1 {
		return strings.TrimPrefix(groups[0], `"1":`), nil
	}
	return "{" + strings.Join(groups, ",") + "}", nil
}

// rewrite turns one bracket of any kind into an array, or into an object if it has keys. Only strings keep their value.
func rewrite(text string) (out []byte, rest string) {
	var open []int
	put := func(value string) {
		if len(out) > 0 && !strings.ContainsRune("[:", rune(out[len(out)-1])) {
			out = append(out, ',')
		}
		out = append(out, value...)
	}
	for text != "" && (len(open) > 0 || out == nil) {
		next := token.FindString(text)
		if key := bareKey.FindStringSubmatch(text[:min(len(text), 64)]); key != nil {
			next = key[1]
			put(`"` + next + `"`)
		}
		opens, closes := slices.Contains([]string{"[", "{", "("}, next), slices.Contains([]string{"]", "}", ")"}, next)
		if (next == "," || closes) && out[len(out)-1] == ':' {
			put("0")
		}
		text = text[len(next):]
		switch {
		case len(next) > 1 && (next[0] == '"' || next[0] == '\''):
			put(`"` + asJSON.Replace(next[1:len(next)-1]) + `"`)
		case next == ":" || next == "=>":
			out[open[len(open)-1]] = '{'
			out = append(out, ':')
		case opens:
			put("[")
			open = append(open, len(out)-1)
		case closes:
			out = append(out, map[byte]byte{'[': ']', '{': '}'}[out[open[len(open)-1]]])
			open = open[:len(open)-1]
		}
	}
	return out, text
}
