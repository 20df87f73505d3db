package text

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// walkSource visits every node of the source of the bot and the adapters, tests apart.
func walkSource(t *testing.T, visit func(ast.Node)) {
	t.Helper()
	visitFile := func(file string, _ fs.DirEntry, err error) error {
		if filepath.Base(file) == "testing" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err == nil {
			for node := range ast.Preorder(parsed) {
				visit(node)
			}
		}
		return err
	}
	if err := errors.Join(filepath.WalkDir("..", visitFile), filepath.WalkDir("../../adapters", visitFile)); err != nil {
		t.Fatal(err)
	}
}

func stringOf(node ast.Node) string {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}

// Entries whose ids the code puts together, or that the solvers name.
var composed = regexp.MustCompile(`^(typed|argument|unit|name|example|verb|period|award|title|topic|offer|input|doubt)\.|\.(sides|diagonal|lines|plain|via|everyday|via_everyday|dictionary|list|summary|usage|more|rules|private_rules|form_title|form_heading|form_label|title|starting|about|button|label|shown|played)$`)

// pageWords finds the quoted words of the page's scripts and templates. The first group is set if one must be a label's name.
var pageWords = regexp.MustCompile(`(label\(|Labels )?['"](\w+)['"]`)

func pageSource(t *testing.T) string {
	t.Helper()
	var source strings.Builder
	for _, pattern := range []string{"page/*.js", "*.html", "guard.go"} {
		files, _ := filepath.Glob("../../adapters/web/" + pattern)
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			source.Write(content)
		}
	}
	return source.String()
}

func TestSourceAndCatalogueNameTheSameEntries(t *testing.T) {
	ids, sections, named := English().IDs(), map[string]bool{}, map[string]bool{}
	for _, id := range ids {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
	}
	looksLikeID := regexp.MustCompile(`^([a-z]+)(\.[a-z_]+)+$`)
	walkSource(t, func(node ast.Node) {
		id := stringOf(node)
		named[id] = true
		parts := looksLikeID.FindStringSubmatch(id)
		if parts != nil && sections[parts[1]] && !slices.ContainsFunc(ids, func(have string) bool { return have == id || strings.HasPrefix(have, id+".") }) {
			t.Errorf("the catalogue lacks %s", id)
		}
	})
	for _, use := range pageWords.FindAllStringSubmatch(pageSource(t), -1) {
		id := "screen." + use[2]
		if named[id] = true; use[1] != "" && !English().Has(id) {
			t.Errorf("the catalogue lacks %s", id)
		}
	}
	for _, id := range ids {
		if !named[id] && !composed.MatchString(id) {
			t.Errorf("nothing uses %s", id)
		}
	}
}

var slotNames = regexp.MustCompile(`\{(\w+)(?::(\w+))?\}`)

// Most reasons are rare, so no conversation would show a fact that is left out.
func TestEachReasonHasTheFactsThatItsEntryShows(t *testing.T) {
	checked := 0
	walkSource(t, func(node ast.Node) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok {
			return
		}
		id, facts := "", map[string]bool{}
		for _, element := range literal.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok {
				name := strings.ToLower(fmt.Sprint(field.Key))
				if facts[name] = true; name == "code" {
					id = stringOf(field.Value)
				}
			}
		}
		if !English().Has(id) {
			return
		}
		checked++
		facts["other_word"], facts["choices"] = facts["other"], true
		for _, slot := range slotNames.FindAllStringSubmatch(English().entry(id).source, -1) {
			if !facts[slot[1]] {
				t.Errorf("a reason with the code %s lacks its %s", id, slot[1])
			}
		}
	})
	if checked < 50 {
		t.Errorf("only %d reasons were found", checked)
	}
}

func TestEveryUnitHasAnEntry(t *testing.T) {
	for _, id := range English().IDs() {
		for _, slot := range slotNames.FindAllStringSubmatch(English().entry(id).source, -1) {
			if unit := slot[2]; unit != "" && !English().Has("unit."+unit) {
				t.Errorf("%s counts in %s, which has no entry", id, unit)
			}
		}
	}
}
