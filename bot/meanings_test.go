package bot

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestMeaningsNeedNoInstalledDictionary(t *testing.T) {
	ann := friday(t, func(o *Options) { o.WordNet = t.TempDir() }).player("ann")
	ann.types("/wordbot define cogs", "from COG", "a tooth on a gear wheel", "WordNet")
	ann.types("/ladder wist wish", "WIST: an old word for knew")
	ann.admin = true
	ann.types("/wordbot-admin deny knew")
	ann.types("/ladder wist wish", "!an old word")
}

func TestARareRungIsExplainedInPlay(t *testing.T) {
	ann := friday(t).player("ann")
	ann.types("/play solo ladder mist fish")
	ann.types("/guess wist", "WIST: an old word for knew")
	ann.types("/guess wish", "!an old word")
}

func TestTheMorningExplainsTheRarestFind(t *testing.T) {
	r := friday(t)
	english := words.NewShelf(lexicon.English()).Base("en")
	recap := dayview.Recap{
		Date: "2027-01-01", Players: 2, Finds: []standings.Find{{Word: "cog", Game: "hunt", Finders: []chat.ID{r.player("ann").user}}},
		Rounds: []round.Overview{{Ref: round.DailyRef("2027-01-01", "hunt"), Words: english, Cleared: true}},
	}
	post := func() chat.Reply { return dayview.Post(view.New(nil), dayview.Day{Date: "2027-01-02"}, &recap, nil) }
	holds(t, post(), "COG (a tooth on a gear wheel)")
	recap.Rounds[0].Live = []rules.Subject{{Ends: []string{"sear", "geat"}, Solutions: [][]string{{"gear", "geat"}}}}
	holds(t, post(), "COG", "!tooth")
}
