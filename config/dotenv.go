package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"github.com/wordbot/wordbot/solver/textfile"
)

const maxDotEnvBytes = 1 << 20

// readDotEnv never returns nil.
func (c *checker) readDotEnv(f File, environment map[string]string) map[string]string {
	path := string(f)
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return map[string]string{}
	}
	text, err := readText(path)
	if err != nil {
		c.fail(filepath.Base(path), "cannot be read: "+err.Error(), "Make it a text file that this user may read.")
	}
	return c.parseDotEnv(filepath.Base(path), text, environment)
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxDotEnvBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxDotEnvBytes {
		return "", errors.New("it is larger than 1 MB")
	}
	return textfile.DecodeSettings(data), nil
}

var (
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([A-Za-z_][\w.]*)\s*(?:=|:\s)(.*)$`)
	reference  = regexp.MustCompile(`\$\{\w+\}`)
	comment    = regexp.MustCompile(`\s#.*`)
	// PowerShell appends UTF-16 to a file that is not, which leaves zero bytes.
	pasted = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\u00a0", " ", "“", `"`, "”", `"`)
)

// parseDotEnv takes a line at a time, so that a fault has a line number and
// spoils nothing else.
func (c *checker) parseDotEnv(file, text string, environment map[string]string) map[string]string {
	text = pasted.Replace(text)
	known, values := variableNames(), map[string]string{}
	for i, line := range strings.Split(text, "\n") {
		line = Tidy(line) // cmd.exe's echo keeps the quotes round a line
		if line == "" || line[0] == '#' {
			continue
		}
		place := fmt.Sprintf("Line %d of %s", i+1, file)
		parts := assignment.FindStringSubmatch(line)
		if parts == nil {
			c.warn(place, "is not a setting, and was skipped", "Write NAME=value on one line, or start the line with #.")
			continue
		}
		name := strings.ToUpper(parts[1])
		value, ok := unquote(parts[2])
		_, overridden := environment[name]
		switch {
		case !slices.Contains(known, name):
			c.noteUnknown(place, name, known)
		case !ok && !overridden:
			c.fail(name, "has unmatched quotes or text after them", fmt.Sprintf("Mend line %d of %s.", i+1, file))
		}
		// The blank line of a copied example must not undo a token pasted above it.
		if value != "" {
			values[name] = expand(value, environment, values)
		}
	}
	return values
}

// unquote reads what follows the equals sign. Backslashes and dollar signs stand
// for themselves, as in Windows paths and passwords, so they are hidden from
// godotenv. Its errors quote the line and are dropped.
func unquote(written string) (value string, ok bool) {
	const backslash, dollar = "\x00b", "\x00d"
	if start := strings.TrimSpace(written); !strings.HasPrefix(start, `"`) && !strings.HasPrefix(start, "'") {
		written = comment.ReplaceAllString(written, "")
	}
	parsed, err := godotenv.Unmarshal("VALUE=" + strings.NewReplacer(`\`, backslash, "$", dollar).Replace(written))
	if err != nil || len(parsed) != 1 {
		return "", false
	}
	return strings.NewReplacer(backslash, `\`, dollar, "$").Replace(parsed["VALUE"]), true
}

// expand fills in each ${NAME} that is set, as long as the value stays a sane size.
func expand(value string, environment, earlier map[string]string) string {
	const longest = 4096
	size := len(value)
	return reference.ReplaceAllStringFunc(value, func(written string) string {
		name := written[len("${") : len(written)-len("}")]
		found, set := environment[name]
		if !set {
			found, set = earlier[strings.ToUpper(name)]
		}
		if size += len(found); !set || size > longest {
			return written
		}
		return found
	})
}

// noteUnknown warns of a name that looks meant for Wordbot. Others may be for
// Docker Compose, which reads the same file.
func (c *checker) noteUnknown(place, name string, known []string) {
	family, _, _ := strings.Cut(name, "_")
	closest, most := "", 0
	for _, candidate := range known {
		if shared := sharedEnds(name, candidate); strings.HasPrefix(candidate, family+"_") && shared > most {
			closest, most = candidate, shared
		}
	}
	if closest != "" {
		c.warn(place, "sets a variable that Wordbot does not have", "The nearest is "+closest+"; .env.example lists them all.")
	}
}

// sharedEnds counts the bytes that two names share at their start and their end.
func sharedEnds(a, b string) int {
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head + tail
}
