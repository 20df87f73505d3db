// Editions records how the built-in words of the last release differ from today's, so that a stored
// puzzle keeps the words that it was made with. Run it in a git checkout, after any list is regenerated:
//
//	go generate ./solver/lexicon/internal/editions
package main

//go:generate go run .

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"

	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

const (
	// released is a commit that has the edition before [lexicon.NewestEdition].
	released = "ae62553"
	// root is the folder of package lexicon.
	root = "../../"
)

func main() {
	for _, language := range lexicon.Languages() {
		if err := write(language); err != nil {
			fmt.Fprintf(os.Stderr, "editions: %s: %v\n", language.Code(), err)
			os.Exit(1)
		}
	}
}

func write(language *lexicon.Language) error {
	code := language.Code()
	show := exec.Command("git", "show", released+":"+listFile(code))
	show.Stderr = os.Stderr
	list, err := show.Output()
	if err != nil {
		return err
	}
	before, err := readRanks(code, list)
	if err != nil {
		return err
	}
	notice, err := noticeOf(code)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := packed.Write(&file, notice, differences(before, language.Lexicon())); err != nil {
		return err
	}
	return os.WriteFile(changesFile(code), file.Bytes(), 0o666)
}

func listFile(code string) string {
	if code == "en" {
		return root + "english/words.txt"
	}
	return root + "lists/" + code + ".gz"
}

func changesFile(code string) string {
	return fmt.Sprintf("%searlier/%s-%d.gz", root, code, lexicon.NewestEdition-1)
}

// noticeOf names the list that the changes apply to, so that a test can tell when they are out of date.
func noticeOf(code string) (string, error) {
	list, err := os.ReadFile(listFile(code))
	return fmt.Sprintf("Changes to the list with the SHA-256 %x, under its licence.", sha256.Sum256(list)), err
}
