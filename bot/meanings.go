package bot

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/freedict"
)

// CheckFreeDict reads the dictionaries in the folder that [Options] names.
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
		finding.Detail = "Not installed, so /wordbot define gives no meanings in languages other than English."
	}
	return finding
}
