package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// saveFile writes a reply's file, if it has one, to the working folder. It returns the reply that says where it is.
func saveFile(reply chat.Reply) chat.Reply {
	if reply.File == nil {
		return reply
	}
	l := text.In(reply.Language)
	name, err := writeNew(*reply.File)
	if err != nil {
		return l.Private("export.not_saved", text.Plain("cause", err.Error()))
	}
	reply.Blocks = append([]chat.Block{l.Text("export.saved", text.Span("file", chat.Code(name)))}, reply.Blocks...)
	return reply
}

// writeNew makes a file that only its owner can read. It adds a number to a name that is taken.
func writeNew(file chat.File) (name string, _ error) {
	name, extension := file.Name, filepath.Ext(file.Name)
	for number := 2; ; number++ {
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(file.Name, extension), number, extension)
			continue
		} else if err != nil {
			return "", err
		}
		_, err = f.Write(file.Data)
		if err = errors.Join(err, f.Close()); err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}
