package packed

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

func readAll(file []byte) (notice string, entries []Entry, err error) {
	notice, err = Read(bytes.NewReader(file), func(spelling []byte, kind Kind, rank wordlist.Rank) {
		entries = append(entries, Entry{string(spelling), kind, rank})
	})
	return notice, entries, err
}

func zipped(t *testing.T, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil {
		t.Fatal("cannot compress", err)
	}
	return file.Bytes()
}

func TestReadRefusesDamage(t *testing.T) {
	for _, text := range []string{"no notice", "\f0\n", "\f3a 1\n", "\f0a 9\n", "\f!a 1\n"} {
		if _, _, err := readAll(zipped(t, text)); err == nil {
			t.Errorf("%q was read", text)
		}
	}
	if _, _, err := readAll([]byte("plain")); err == nil {
		t.Error("a file that is not gzipped was read")
	}
}

func FuzzRead(f *testing.F) {
	f.Add("notice\f0bär 1\n2\xa4ren+2\n")
	f.Add("\f" + "0" + strings.Repeat("a", 100) + " 1\n~a!3\n")
	f.Fuzz(func(t *testing.T, text string) {
		notice, entries, err := readAll(zipped(t, text))
		if err != nil {
			return
		}
		var file bytes.Buffer
		if err := Write(&file, notice, entries); err != nil {
			t.Fatal(err)
		}
		if noticeAgain, again, err := readAll(file.Bytes()); err != nil || noticeAgain != notice || !slices.Equal(again, entries) {
			t.Errorf("wrote %v and read %v, %v", entries, again, err)
		}
	})
}
