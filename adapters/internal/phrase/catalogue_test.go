package phrase

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

var slotPattern = regexp.MustCompile(`\{\w+\}`)

func messagesOf(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	list, err := l.read(i18n.NewBundle(language.English))
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string]*i18n.Message{}
	for _, m := range list {
		byID[m.ID] = m
	}
	return byID
}

func slotsOf(pattern string) []string {
	return slices.Sorted(slices.Values(slotPattern.FindAllString(pattern, -1)))
}

func TestEveryLanguageHasEveryMessageSlotAndPluralForm(t *testing.T) {
	english := messagesOf(t, English)
	for _, l := range slices.AppendSeq([]Language{"de", "es", "fr", "it", "nl", "pt"}, maps.Keys(localizers)) {
		messages := messagesOf(t, l)
		for id := range messages {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l, id)
			}
		}
		for id, want := range english {
			if messages[id] == nil {
				t.Errorf("%s lacks %s", l, id)
				continue
			}
			counts := []any{nil}
			if want.One != "" || messages[id].One != "" {
				counts = []any{0, 1, 2, 3, 5, 11, 21, 100}
			}
			for _, count := range counts {
				got, err := l.localizer().Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count})
				if err != nil || got == "" || !slices.Equal(slotsOf(got), slotsOf(want.Other)) {
					t.Errorf("%s %s for %v: got %q, %v; want the slots of %q", l, id, count, got, err, want.Other)
				}
			}
		}
		for id, want := range map[string]int{"date.weekdays": 7, "date.months": 12} {
			if got := len(strings.Fields(l.String(id))); got != want {
				t.Errorf("%s %s has %d names", l, id, got)
			}
		}
	}
}

func TestMessagesFitTheirPlaces(t *testing.T) {
	limits := map[string]int{"form.": 24, "ladder.": 8, "caption.": 60, "board.": 30}
	for l := range localizers {
		for id, m := range messagesOf(t, l) {
			limit, limited := limits[id[:strings.Index(id, ".")+1]]
			for _, form := range []string{m.One, m.Other} {
				if limited && utf8.RuneCountInString(slotPattern.ReplaceAllString(form, "10")) > limit {
					t.Errorf("%s %s is over %d characters", l, id, limit)
				}
			}
		}
	}
}

func TestTheAdaptersUseEveryMessageAndNoOther(t *testing.T) {
	english, used := messagesOf(t, English), map[string]bool{}
	worded := regexp.MustCompile(`\.(?:Text|String|Private)\("(\w+\.\w+)"`)
	quoted := regexp.MustCompile(`"(\w+\.\w+)"`)
	adapters := os.DirFS("../..")
	err := fs.WalkDir(adapters, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(adapters, name)
		for _, match := range quoted.FindAllStringSubmatch(string(source), -1) {
			used[match[1]] = true
		}
		for _, match := range worded.FindAllStringSubmatch(string(source), -1) {
			if english[match[1]] == nil {
				t.Errorf("%s uses %s, which is missing", name, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range english {
		if !used[id] {
			t.Errorf("nothing uses %s", id)
		}
	}
}
