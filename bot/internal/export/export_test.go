package export

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-ann": "'-ann", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "\u200b=1": "'\u200b=1", " =1": "' =1",
		"a;=1+1": "a;'=1+1", `a,"=1`: `a,'"=1`, "007": "'007", "1/2": "'1/2", "1e5": "'1e5", "123456789012345678": "'123456789012345678",
		"Anne-Marie": "Anne-Marie", "2pac": "2pac", "Zoë, PhD": "Zoë, PhD", "discord:123": "discord:123",
	} {
		if got := asText(name); got != want {
			t.Errorf("%q is written %q, want %q", name, got, want)
		}
	}
}

func TestResultsThatNoPlatformTakesAreRefused(t *testing.T) {
	r := Results{Rows: slices.Repeat([]Row{{User: "ann"}}, 9), Names: map[chat.ID]string{"ann": strings.Repeat("a", 1<<20)}}
	if _, err := r.CSV("results", nil, ','); !errors.Is(err, ErrTooLarge) {
		t.Errorf("the error is %v", err)
	}
}

func TestALargeFileIsZipped(t *testing.T) {
	data := make([]byte, chat.MaxFile+1)
	file, err := fit(chat.File{Name: "a.json", Data: data})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	if err != nil {
		t.Fatal(err)
	}
	inner, err := archive.Open("a.json")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(inner); !bytes.Equal(got, data) || file.Name != "a.json.zip" {
		t.Errorf("%s holds %d bytes: %v", file.Name, len(got), err)
	}
	rand.Read(data)
	if _, err := fit(chat.File{Name: "a.json", Data: data}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("the error is %v", err)
	}
}
