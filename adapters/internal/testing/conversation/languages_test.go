package conversation

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var show = flag.Bool("show", false, "print the transcripts in each other language")

var (
	roundTag = regexp.MustCompile(`#(?:game|round|via):\w+`)
	// literal matches what is the same in every language: typed lines, commands, and the console's own labels.
	literal = regexp.MustCompile("(?m)^[>#\\[].*\\]$|^[>#] .*|`[^`]*`|\\] /.*|The Owls")
	english = regexp.MustCompile(`\b(?:[Tt]he|and|[Yy]our?|with|[Tt]his|[Tt]hat|from|have|words|points? in)\b|\{[\w.:-]+\}`)
)

// roundTags lists the tags of the rounds and reminders that a talk has shown, in order.
func (k *talk) roundTags() (tags []string) {
	for _, tag := range roundTag.FindAllString(fmt.Sprint(k.shown), -1) {
		if !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

// follow has a talk press the controls that one in English did, whatever their labels.
func (k *talk) follow(model *talk) {
	k.reword = func(typed string) string {
		r, pressed := model.pressed[k.line]
		if !pressed {
			return typed
		}
		k.pressing = true
		return "/" + r.Command + " " + roundTag.ReplaceAllStringFunc(r.Text, func(tag string) string {
			own := append(k.roundTags(), tag)
			return own[min(slices.Index(model.roundTags(), tag), len(own)-1)]
		})
	}
}

// englishWordsAs returns the short English words as an operator's list in a language. With them
// a transcript takes much the same course, and so meets the same messages.
func englishWordsAs(t *testing.T, language string) *lexicon.Lexicon {
	var all, everyday []string
	for letters := 3; letters <= 8; letters++ {
		everyday = slices.AppendSeq(everyday, lexicon.English().EverydayWords(letters))
		all = slices.AppendSeq(all, lexicon.English().Words(letters))
	}
	lex, err := lexicon.New(all, everyday, language)
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

func TestConversationsInEveryLanguage(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	transcripts, models := map[string]string{}, map[string]*talk{}
	for _, file := range files {
		saved, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		transcripts[file], models[file] = strings.ReplaceAll(string(saved), "\r\n", "\n"), newTalk(t, "")
		models[file].replay(transcripts[file])
	}
	for _, language := range lexicon.Languages()[1:] {
		t.Run(language.Code(), func(t *testing.T) {
			t.Parallel()
			lex := englishWordsAs(t, language.Code())
			for _, file := range files {
				k := newTalk(t, language.Code())
				k.lex = lex
				k.follow(models[file])
				got := k.replay(transcripts[file])
				if *show {
					fmt.Println(got)
				}
				for line := range strings.Lines(literal.ReplaceAllString(got, "")) {
					if left := english.FindString(line); left != "" {
						t.Errorf("%s has %q in: %s", file, left, line)
					}
				}
				for _, reply := range k.shown {
					checkLengths(t, reply)
				}
			}
		})
	}
}

// checkLengths holds a reply to the tighter of Discord's and Slack's limits.
func checkLengths(t *testing.T, reply chat.Reply) {
	within := func(text string, limit int) {
		if units.Count(text) > limit {
			t.Errorf("over %d characters: %s", limit, text)
		}
	}
	var whole strings.Builder
	if err := console.Print(&whole, reply); err != nil {
		t.Fatal(err)
	}
	within(whole.String(), 3000)
	for _, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Heading:
			within(string(b), 150)
		case chat.Buttons:
			for _, button := range b {
				within(button.Label, 75)
			}
		case chat.Choice:
			within(b.Prompt, 150)
			for _, option := range b.Options {
				within(option.Label, 75)
			}
		}
	}
}
