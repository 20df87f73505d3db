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
	if errors.Is(err, textfile.ErrNotText) {
		c.problems = append(c.problems, Problem{Subject: filepath.Base(path), Detail: "is not text in UTF-8", Remedy: "Open it and save it as UTF-8.", AboutAll: true})
	} else if err != nil {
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
	return textfile.Decode(data, "")
}

var (
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([A-Za-z_][\w.]*)\s*(?:=|:\s)(.*)$`)
	reference  = regexp.MustCompile(`\$\{\w+\}`)
	// blank matches what follows the equals sign where there is no value.
	blank = regexp.MustCompile(`^(\s+#.*|\s*)$`)
	// unclear matches a value in which a comment or a word processor's quotes may have been left.
	unclear  = regexp.MustCompile(`^[^"'].*\s#|[“”\x{a0}]`)
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// parseDotEnv gives godotenv a line at a time, so that a fault has a line number and
// spoils nothing else.
func (c *checker) parseDotEnv(file, text string, environment map[string]string) map[string]string {
	known, values := variableNames(), map[string]string{}
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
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
		value, ok := valueOf(expand(line, environment, values))
		_, overridden := environment[name]
		switch {
		case !slices.Contains(known, name):
			c.noteUnknown(place, name, known)
		case !ok && !overridden:
			c.fail(name, "would not be read as it is written", fmt.Sprintf("Write line %d of %s as %s='value', in straight single quotes, "+
				"with no backslash at its end and no ${NAME} that is unset. Or set it in the environment.", i+1, file, name))
		}
		// The blank line of a copied example must not undo a token pasted above it.
		if ok && value != "" {
			values[name] = value
		}
	}
	return values
}

// valueOf returns what godotenv reads in a line, and whether that is just what the line shows. The library takes
// $ for a variable and \ for an escape, which would change a password or a Windows path. Its errors quote the
// line and are dropped.
func valueOf(line string) (value string, ok bool) {
	parts := assignment.FindStringSubmatch(line)
	if parts == nil || blank.MatchString(parts[2]) {
		return "", parts != nil
	}
	parsed, err := godotenv.Parse(strings.NewReader(line))
	value, found := parsed[parts[1]]
	written, shown := strings.TrimSpace(parts[2]), value
	if quote := strings.IndexAny(written, `"'`); quote == 0 {
		shown = written[:1] + value + written[:1]
	}
	after, same := strings.CutPrefix(written, shown)
	return value, err == nil && found && same && blank.MatchString(after) && !unclear.MatchString(shown)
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
		size += len(found)
		if !set || size > longest {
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
