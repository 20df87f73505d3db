package text

import (
	"cmp"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// written returns each entry of a language as it is written, by plural form.
func written(t *testing.T, code string) map[string]map[string]string {
	entries := map[string]map[string]string{}
	var walk func(id string, value any)
	walk = func(id string, value any) {
		table, nested := value.(map[string]any)
		if _, plural := table["other"]; nested && !plural {
			for key, inner := range table {
				walk(strings.TrimPrefix(id+"."+key, "."), inner)
			}
			return
		}
		if entries[id] = map[string]string{}; !nested {
			table = map[string]any{"other": value}
		}
		for form, text := range table {
			entries[id][form] = text.(string)
		}
	}
	names, _ := fs.Glob(files, code+"/*.toml")
	for _, name := range names {
		var content map[string]any
		if _, err := toml.DecodeFS(files, name, &content); err != nil {
			t.Fatal(err)
		}
		walk("", content)
	}
	return entries
}

// source returns the English of every entry, the solvers' included.
func source(t *testing.T) map[string]map[string]string {
	entries := written(t, english)
	for id, f := range solverMessages() {
		if entries[id] != nil {
			t.Errorf("%s is both in a solver and in a file", id)
		}
		if entries[id] = map[string]string{"other": f.Other}; f.One != "" {
			entries[id]["one"] = f.One
		}
	}
	return entries
}

var commandNames = regexp.MustCompile("`(/[\\w-]+(?: [a-z]+)?)")

// marks lists the slots, and the commands with their first words, that a translation has to keep.
func marks(text string) []string {
	var found []string
	for _, mark := range slices.Concat(slotNames.FindAllStringSubmatch(text, -1), commandNames.FindAllStringSubmatch(text, -1)) {
		if command, _, _ := strings.Cut(mark[1], " "); command == "/guess" || command == "/ladder" || command == "/grid" {
			mark[1] = command // an example's words are the language's own
		}
		found = append(found, mark[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func TestEveryLanguageHasEveryMessageSlotAndPluralForm(t *testing.T) {
	want := source(t)
	for _, language := range lexicon.Languages()[1:] {
		t.Run(language.Code(), func(t *testing.T) {
			code, needed := language.Code(), []string{"one", "other"}
			if slices.Contains([]string{"es", "fr", "it", "pt"}, code) {
				needed = []string{"many", "one", "other"}
			}
			have := written(t, code)
			for id, texts := range have {
				if want[id] == nil {
					t.Errorf("%s is not an entry in English", id)
					continue
				}
				if got := slices.Sorted(maps.Keys(texts)); (len(texts) > 1 || len(want[id]) > 1) && !slices.Equal(got, needed) {
					t.Errorf("%s has the forms %v, want %v", id, got, needed)
				}
				checkMarks(t, id, texts, want[id])
			}
			for _, id := range slices.Sorted(maps.Keys(want)) {
				if have[id] == nil || !In(code).Has(id) {
					t.Errorf("%s is missing: %q", id, want[id])
				}
			}
		})
	}
}

func checkMarks(t *testing.T, id string, texts, inEnglish map[string]string) {
	for form, text := range texts {
		got, want := marks(text), marks(cmp.Or(inEnglish[form], inEnglish["other"]))
		// The form for one may spell its number out, or give it where English does not.
		if form == "one" {
			isCount := func(mark string) bool { return mark == "count" }
			got, want = slices.DeleteFunc(got, isCount), slices.DeleteFunc(want, isCount)
		}
		if !slices.Equal(got, want) || strings.Count(text, "`")%2 != 0 || strings.Count(text, "*")%2 != 0 {
			t.Errorf("%s has %q, want %q, and each mark closed: %s", id, got, want, text)
		}
		for _, slot := range slotNames.FindAllStringSubmatch(text, -1) {
			if unit := slot[2]; unit != "" && !English().Has("unit."+unit) {
				t.Errorf("%s counts in %s, which has no entry", id, unit)
			}
		}
		// These are the platforms' limits.
		for pattern, limit := range map[string]int{`^command\..*\.(summary|usage)$`: 100, `\.form_title$`: 24, `\.form_label$`: 45, `^(button|verb|period)\.`: 40} {
			if matched, _ := regexp.MatchString(pattern, id); matched && utf8.RuneCountInString(text) > limit {
				t.Errorf("%s has over %d characters: %s", id, limit, text)
			}
		}
	}
}

func TestEveryLanguageNamesTheDaysAndTheMonths(t *testing.T) {
	for _, code := range Languages() {
		for id, want := range map[string]int{"format.weekdays": 7, "format.short_weekdays": 7, "format.months": 12, "date.weekdays": 7, "date.months": 12} {
			if got := len(strings.Fields(In(code).String(id))); got != want {
				t.Errorf("%s has %d %s", code, got, id)
			}
		}
	}
}

func TestAdaptersMessagesFitTheirPlaces(t *testing.T) {
	limits := map[string]int{"form": 24, "rung": 8, "caption": 60, "text_board": 30}
	for _, code := range Languages() {
		for id, texts := range written(t, code) {
			section, _, _ := strings.Cut(id, ".")
			for _, text := range texts {
				if limit, limited := limits[section]; limited && utf8.RuneCountInString(slotNames.ReplaceAllString(text, "10")) > limit {
					t.Errorf("%s %s is over %d characters", code, id, limit)
				}
			}
		}
	}
}
