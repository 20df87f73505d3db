package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/wordbot/wordbot/"

func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") })
}

// holdsRules reports whether a file is part of the rules. In a game's package, all are but those named look*.go.
func holdsRules(file string) bool {
	return within(file, "bot/internal/rules") || within(file, "bot/internal/games") && path.Dir(file) != "bot/internal/games" && !strings.HasPrefix(path.Base(file), "look")
}

// forbidden returns the rule that a file's import breaks, or "".
func forbidden(file, imported string) string {
	pkg := path.Dir(file)
	own, isOwn := strings.CutPrefix(imported, modulePath)
	isStandard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	switch {
	case pkg == "bot/chat" && !isStandard:
		return "bot/chat uses only the standard library"
	case within(imported, "github.com/bwmarrin", "github.com/slack-go") && !within(pkg, "adapters"):
		return "only adapters know a platform's SDK"
	case within(pkg, "bot/internal/rules", "bot/internal/games", "bot/internal/view") && within(imported, "os", "net/http", "database"):
		return "rules and views do no I/O"
	case !isOwn:
		return ""
	case within(pkg, "solver", "config") && !within(own, strings.Split(pkg, "/")[0], "solver/textfile"):
		return "solver and config stand alone, and share only solver/textfile"
	case within(pkg, "bot") && !within(own, "bot", "solver"):
		return "bot knows no platform"
	case holdsRules(file) && !within(own, "bot/internal/rules", "bot/internal/games", "bot/internal/puzzle", "bot/internal/reason", "bot/internal/action", "bot/internal/abuse", "solver"):
		return "rules know no chat blocks, no store and no words"
	case within(pkg, "bot/internal/store") && !within(own, "bot/internal/store", "bot/internal/calendar", "bot/internal/fair", "bot/chat", "bot/sleep"):
		return "the store knows no rules"
	case within(path.Dir(own), "bot/internal/games") && !within(pkg, "bot/internal/games"):
		return "only the list of games names a game"
	case within(own, "bot/internal/view") && pkg != "bot" && !within(pkg, "bot/internal/view", "bot/internal/games", "bot/offline", "bot/upkeep", "bot/internal/command", "bot/internal/morning", "bot/internal/play", "bot/internal/weekly", "bot/internal/remind", "bot/internal/welcome", "bot/internal/league", "bot/internal/club", "bot/internal/champion"):
		return "words are chosen last"
	case pkg == "bot/internal/view" && within(own, "bot/internal/view"), within(pkg, "bot/internal/games") && strings.HasPrefix(own, "bot/internal/view/"):
		return "the frames and the games' looks use only the view's toolkit"
	case pkg == "bot/text" && !within(own, "bot/chat", "solver"):
		return "the catalogue knows only bot/chat and the solvers' messages"
	case within(pkg, "bot/internal/round", "bot/internal/standings", "bot/internal/spoiler", "bot/internal/view", "bot/internal/scope") && within(own, "bot/internal/daily", "bot/internal/morning", "bot/internal/play"):
		return "a round knows nothing of the posts that are made of it"
	case within(pkg, "adapters") && !within(pkg, "adapters/internal/testing/trial", "adapters/internal/testing/wiring") && !within(own, "adapters/internal", "solver/textfile", "bot/chat", "bot/text", "bot/sleep", "bot/ratelimit", "bot/displayname", path.Join(strings.Split(pkg, "/")[:2]...)):
		return "an adapter knows only bot/chat and the small packages that it shares with the bot"
	}
	return ""
}

// A rule that names a folder which has moved would forbid nothing.
func TestImportRulesNameFoldersThatExist(t *testing.T) {
	source, err := os.ReadFile("imports_test.go")
	if err != nil {
		t.Fatal(err)
	}
	folders := regexp.MustCompile(`"((?:adapters|bot|cmd|config|solver)(?:/[\w/]+)?)"`).FindAllStringSubmatch(string(source), -1)
	if len(folders) == 0 {
		t.Fatal("the rules name no folder")
	}
	for _, folder := range folders {
		if _, err := os.Stat("../../" + folder[1]); err != nil {
			t.Error(err)
		}
	}
}

var readsClock = regexp.MustCompile(`^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$`)

func TestImportsPointOneWay(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		if !within(file, "adapters", "bot", "cmd", "config", "solver") {
			t.Errorf("%s is outside the five code folders", file)
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../../"+file, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files++
		for node := range ast.Preorder(parsed) {
			if name, ok := node.(*ast.SelectorExpr); ok && holdsRules(file) && readsClock.MatchString(types.ExprString(name)) {
				t.Errorf("%s uses %s, but rules read no clock", file, types.ExprString(name))
			}
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := forbidden(file, imported); rule != "" {
				t.Errorf("%s imports %s, but %s", file, imported, rule)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
