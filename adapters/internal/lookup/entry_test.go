package lookup

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestFillCutsAtTheLastColon(t *testing.T) {
	for filled, want := range map[string]Entry{
		"":                        {},
		"cat dog":                 {"", "cat dog"},
		"Pets：cat":                {"Pets", "cat"},
		"Pets:":                   {"Pets", ""},
		"Pets: cat\ndog":          {"Pets", "cat\ndog"},
		"Part 2:\nPets : cat dog": {"Part 2: Pets", "cat dog"},
	} {
		if got := Fill(chat.Form{Heading: "Title"}, filled); got != want {
			t.Errorf("%q gave %+v, want %+v", filled, got, want)
		}
		if got := Fill(chat.Form{}, filled); got != (Entry{Text: filled}) {
			t.Errorf("%q gave %+v in a form with one input", filled, got)
		}
	}
}

func TestNoWordJoinsTheHeading(t *testing.T) {
	joined := Entry{" Part 2: Pets ", "cat:lion：puma\n"}.Joined()
	if got := Fill(chat.Form{Heading: "Title"}, joined); got != (Entry{"Part 2: Pets", "cat lion puma"}) {
		t.Errorf("%q reads as %+v", joined, got)
	}
}
