package main

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

func TestChangesBelongToTodaysLists(t *testing.T) {
	for _, language := range lexicon.Languages() {
		file, err := os.ReadFile(changesFile(language.Code()))
		if err != nil {
			t.Fatal(err)
		}
		got, readErr := packed.Read(bytes.NewReader(file), func([]byte, packed.Kind, wordlist.Rank) {})
		if want, err := noticeOf(language.Code()); got != want || err != nil || readErr != nil {
			t.Errorf("the %s list has changed: run go generate ./solver/lexicon/internal/editions (%v, %v)", language.Name(), readErr, err)
		}
	}
}

func TestDifferencesHoldNewRemovedAndRetieredWords(t *testing.T) {
	before, err := readRanks("en", []byte("cat\t1\ncog\t2\ndog\t1\n"))
	now, newErr := lexicon.New([]string{"cat", "cot", "dog"}, []string{"cat"}, "en")
	if err != nil || newErr != nil {
		t.Fatal(err, newErr)
	}
	want := []packed.Entry{
		{Spelling: "cog", Kind: packed.Plain, Rank: wordlist.Everyday},
		{Spelling: "cot", Kind: packed.Absent, Rank: wordlist.Rare},
		{Spelling: "dog", Kind: packed.Plain, Rank: wordlist.Basic},
	}
	if got := differences(before, now); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
