package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// File is the path of a file of settings, which need not exist yet.
type File string

// FileIn returns the file that [Load] reads in a folder, or else the one to make there.
func FileIn(folder string) File {
	// Notepad adds ".txt", and Explorer then hides it. Python's tools make a folder named ".env".
	plain, notepad := filepath.Join(folder, ".env"), filepath.Join(folder, ".env.txt")
	info, err := os.Stat(plain)
	if other, otherErr := os.Stat(notepad); err == nil && info.IsDir() || errors.Is(err, fs.ErrNotExist) && otherErr == nil && !other.IsDir() {
		return File(notepad)
	}
	return File(plain)
}

// Values returns what the file sets. The environment only fills in each ${NAME}.
func (f File) Values(environment map[string]string) (map[string]string, Problems) {
	var c checker
	values := c.readDotEnv(f, environment)
	return values, c.problems
}

// CheckWritable changes nothing.
func (f File) CheckWritable() error {
	draft, _, err := f.draft()
	if err != nil {
		return f.unwritable(err)
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// Save sets some variables and keeps every other line. An empty value turns a variable's lines into comments.
// The file is replaced in one step, as UTF-8 that only its owner can read. A link to it stays a link.
func (f File) Save(changes map[string]string) error {
	draft, target, err := f.draft()
	if err != nil {
		return f.unwritable(err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	text, err := readText(target)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return f.unwritable(err)
	}
	if err := keepToOwner(draft, target); err != nil {
		return f.unwritable(err)
	}
	for name, value := range changes {
		if setting(name, value) == "" {
			return fmt.Errorf("%s cannot hold the value of %s: set it in the environment", f, name)
		}
	}
	_, err = draft.WriteString(edit(text, changes))
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	return f.unwritable(err)
}

func (f File) unwritable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be written: %w", f, cmp.Or(errors.Unwrap(err), err))
}

// draft makes an empty file beside the target, which is where any links lead.
func (f File) draft() (draft *os.File, target string, err error) {
	target = string(f)
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return nil, "", errors.New("it is not an ordinary file")
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", err // such as a loop of links
	}
	// filepath.EvalSymlinks fails on a link whose target is yet to be made.
	for next, err := os.Readlink(target); err == nil; next, err = os.Readlink(target) {
		if folder, _ := filepath.Split(target); !filepath.IsAbs(next) {
			next = folder + next
		}
		target = next
	}
	folder, name := filepath.Split(target)
	draft, err = os.CreateTemp(cmp.Or(folder, "."), name+".new*")
	return draft, target, err
}

var (
	lineWithEnd = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)`)
	commentMark = regexp.MustCompile(`\s+#`)
)

func edit(text string, changes map[string]string) string {
	end := "\n"
	if first := lineWithEnd.FindStringSubmatch(text); first != nil {
		end = first[2]
	}
	if strings.TrimRight(text, "\r\n") == text && text != "" {
		text += end
	}
	var edited strings.Builder
	missing := maps.Clone(changes)
	for _, line := range lineWithEnd.FindAllStringSubmatch(text, -1) {
		if parts := assignment.FindStringSubmatch(Tidy(line[1])); parts != nil {
			name := strings.ToUpper(parts[1])
			switch value, changed := changes[name]; {
			case changed && value == "":
				line[1] = "#" + line[1]
			case changed && strings.HasPrefix(parts[0], "export "):
				line[1] = "export " + setting(name, value) + commentAfter(parts[2])
			case changed:
				line[1] = setting(name, value) + commentAfter(parts[2])
			}
			delete(missing, name)
		}
		edited.WriteString(line[1] + line[2])
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		if missing[name] != "" {
			edited.WriteString(setting(name, missing[name]) + end)
		}
	}
	return edited.String()
}

// setting is written so that systemd and a shell read it as Wordbot does. It is "" if no quotes make it read back.
func setting(name, value string) string {
	quotes := []string{""}
	if strings.ContainsAny(value, "$\\\"`") {
		quotes = []string{"'", `"`}
	} else if strings.ContainsAny(value, " #'&;()") {
		quotes = []string{`"`}
	}
	for _, quote := range quotes {
		line := name + "=" + quote + value + quote
		if read, ok := valueOf(line); ok && read == value {
			return line
		}
	}
	return ""
}

// commentAfter returns the comment that follows a written value, if there is one outside its quotes.
func commentAfter(written string) string {
	for _, mark := range commentMark.FindAllStringIndex(written, -1) {
		if _, ok := valueOf("NAME=" + written[:mark[0]]); ok {
			return written[mark[0]:]
		}
	}
	return ""
}
