package upkeep

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// CheckFreeDict reads the dictionaries in a folder, or with "" in the usual places.
// FreeDict is optional, so finding none in the usual places is no failure.
func CheckFreeDict(folder string) chat.Finding {
	codes, err := freedict.Open(folder).Check()
	finding := chat.Finding{Subject: "FreeDict", Detail: "It gives meanings in " + strings.Join(codes, ", ") + "."}
	switch {
	case err != nil:
		finding.Detail = "A dictionary is damaged: " + err.Error() + "."
		finding.Remedy = "Install it again, or set WORDBOT_FREEDICT to a whole copy."
	case len(codes) == 0 && folder != "":
		finding.Detail = "There is no dictionary that Wordbot reads in " + folder + "."
		finding.Remedy = "Set WORDBOT_FREEDICT to the folder that holds files such as freedict-deu-fra.index, or leave it out."
	case len(codes) == 0:
		finding.Detail = "Not installed, so /wordbot define gives only the short built-in meanings in languages other than English."
	}
	return finding
}

// CheckWordNet tries a look-up in a folder, or with "" in the usual places. WordNet is
// optional, so finding none in the usual places is no failure.
func CheckWordNet(folder string) chat.Finding {
	meanings := wordnet.Open(folder)
	finding := chat.Finding{Subject: "WordNet", Detail: "Meanings come from " + meanings.Folder() + "."}
	switch _, err := meanings.Lookup("word"); {
	case err != nil:
		finding.Detail = "The copy in " + meanings.Folder() + " is damaged: " + err.Error() + "."
		finding.Remedy = "Install WordNet again, or set WORDBOT_WORDNET to a whole copy."
	case meanings.Folder() == "" && folder != "":
		finding.Detail = "There is no WordNet in " + folder + "."
		finding.Remedy = "Set WORDBOT_WORDNET to the folder that holds index.noun, or leave it out."
	case meanings.Folder() == "":
		finding.Detail = "Not installed, so /wordbot define gives only the short built-in meanings. Debian's package is wordnet-base."
	}
	return finding
}

// CheckDictionary says whether a week of dailies can be made from a dictionary.
func CheckDictionary(ctx context.Context, lex *lexicon.Lexicon) chat.Finding {
	size := text.English().String("unit.word", text.Count(lex.Len()))
	for _, err := range offline.Puzzles(ctx, lex, "doctor", time.Now(), 7) {
		if err != nil {
			return chat.Finding{
				Subject: "Dictionary", Detail: fmt.Sprintf("It has %s, and the solvers work, but there can be no dailies: %v.", size, err),
				Remedy: "Set WORDBOT_WORDS and WORDBOT_EVERYDAY_WORDS to larger lists, or leave them unset.",
			}
		}
	}
	return chat.Finding{Subject: "Dictionary", Detail: "It has " + size + ", and makes daily puzzles."}
}
