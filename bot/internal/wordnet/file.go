package wordnet

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sort"
	"strings"
)

// maxLine is five times WordNet's longest line.
const maxLine = 64 << 10

func damaged(name string) error { return fmt.Errorf("%s is not in WordNet's format", name) }

// database is the files that one look-up has opened.
type database struct {
	folder string
	open   map[string]*file
}

type file struct {
	io.ReaderAt
	size int64
}

func (db database) file(name string) (*file, error) {
	if f := db.open[name]; f != nil {
		return f, nil
	}
	opened, err := os.Open(filepath.Join(db.folder, name))
	if err != nil {
		return nil, err
	}
	f := &file{ReaderAt: opened}
	db.open[name] = f
	f.size, err = opened.Seek(0, io.SeekEnd)
	return f, err
}

func (db database) close() {
	for _, f := range db.open {
		if opened, ok := f.ReaderAt.(io.Closer); ok {
			opened.Close()
		}
	}
}

// line returns the text from an offset to the end of its line, and where the
// next line starts. Past the end of the file, the text is empty.
func (f *file) line(offset int64) (text string, next int64, err error) {
	text, err = bufio.NewReaderSize(io.NewSectionReader(f, offset, maxLine), 256).ReadString('\n')
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.TrimRight(text, "\r\n"), offset + int64(len(text)), err
}

// lineFrom returns the first whole line that starts at or after an offset.
func (f *file) lineFrom(offset int64) (text string, next int64, err error) {
	if offset > 0 {
		if _, offset, err = f.line(offset - 1); err != nil {
			return "", 0, err
		}
	}
	return f.line(offset)
}

// search returns the lines of a sorted file whose first field is key. The lines
// of the licence start with a space, and so sort first.
func (db database) search(name, key string) ([]string, error) {
	f, err := db.file(name)
	if err != nil {
		return nil, err
	}
	start := sort.Search(int(f.size), func(offset int) bool {
		line, next, failed := f.lineFrom(int64(offset))
		err = cmp.Or(err, failed)
		first, _, _ := strings.Cut(line, " ")
		return first >= key || line == "" && next >= f.size
	})
	var lines []string
	for offset := int64(start); err == nil; {
		var line string
		if line, offset, err = f.lineFrom(offset); !strings.HasPrefix(line, key+" ") {
			break
		}
		lines = append(lines, line)
	}
	return lines, err
}
