package dayview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Venue is a group that a player can choose.
type Venue struct {
	Group chat.ID
	// Channel is the name of a club's. Server is a name too, and is set if the player has clubs in several.
	Channel, Server, Language string
}

const (
	maxOptions = 25 // in a [chat.Choice]
	maxMenus   = 3  // which leaves a message room for its buttons
)

// Chooser returns the menus of a player's venues. They say which is the present one.
func Chooser(v *view.View, venues []Venue, present chat.ID) (menus []chat.Block) {
	var prompt string
	var options []chat.Option
	seen := map[string]int{}
	for _, venue := range venues {
		label := venueLabel(v, venue)
		seen[label]++
		if seen[label] > 1 { // Discord lets channels share a name
			label += " (" + strconv.Itoa(seen[label]) + ")"
		}
		if venue.Group == present {
			prompt, label = v.String("choice.prompt", text.Plain("name", label)), "✓ "+label
		}
		options = append(options, chat.Option{Label: label, Action: action.Daily.Tagged(action.ChooseTag.Of(venue.Group.Native()))})
	}
	for some := range slices.Chunk(options[:min(len(options), maxMenus*maxOptions)], maxOptions) {
		if prompt == "" {
			prompt = v.String("choice.more")
		}
		menus, prompt = append(menus, chat.Choice{Prompt: prompt, Options: some}), ""
	}
	return menus
}

func venueLabel(v *view.View, venue Venue) string {
	var parts []string
	switch {
	case venue.Group.IsPersonal():
		return v.String("choice.own")
	case venue.Group.IsClub():
		language, _ := lexicon.FindLanguage(v.In(venue.Language).Language())
		parts = []string{language.OwnName()}
		if venue.Channel != "" {
			parts = []string{"#" + venue.Channel, language.OwnName()}
		}
	default:
		parts = []string{v.String("choice.group")}
	}
	if venue.Server != "" {
		parts = append(parts, venue.Server)
	}
	return strings.Join(parts, " · ")
}
