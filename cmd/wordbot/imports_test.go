package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/wordbot/wordbot/"

func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") })
}

// forbidden returns the rule that an import breaks, or "".
func forbidden(pkg, imported string) string {
	own, isOwn := strings.CutPrefix(imported, modulePath)
	isStandard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	switch {
	case pkg == "bot/chat" && !isStandard:
		return "bot/chat uses only the standard library"
	case within(imported, "github.com/bwmarrin", "github.com/slack-go") && !within(pkg, "adapters"):
		return "only adapters know a platform's SDK"
	case within(pkg, "bot/internal/game") && (within(imported, "os", "net", "io", "database") || within(own, "bot/internal/store")):
		return "the rules of a game do no I/O"
	case !isOwn:
		return ""
	case within(pkg, "solver", "config") && !within(own, strings.Split(pkg, "/")[0], "solver/textfile"):
		return "solver and config stand alone, and share only solver/textfile"
	case within(pkg, "bot") && !within(own, "bot", "solver"):
		return "bot knows no platform"
	case within(own, "bot/internal/game/race", "bot/internal/game/relay", "bot/internal/game/hunt") && pkg != "bot":
		return "only the list of games names them"
	case within(pkg, "adapters") && !within(pkg, "adapters/internal/trial") && !within(own, "adapters/internal", "bot/chat", path.Join(strings.Split(pkg, "/")[:2]...)):
		return "an adapter knows only bot/chat"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		if !within(file, "adapters", "bot", "cmd", "config", "solver") {
			t.Errorf("%s is outside the five code folders", file)
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := forbidden(path.Dir(file), imported); rule != "" {
				t.Errorf("%s imports %s, but %s", file, imported, rule)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
