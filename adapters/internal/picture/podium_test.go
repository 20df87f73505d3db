package picture

import (
	"bytes"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestAPodiumIsDrawnWhateverItsNames(t *testing.T) {
	podium := chat.Chart{Title: "Game night", Podium: true, Bars: []chat.Bar{
		{Label: "#1", Value: 16, Name: "Zoë 🎉"}, {Label: "#2", Value: 11, Name: "A player with a very long display name"}, {Label: "#3", Value: 4, Name: "山田"},
		{Label: "#4", Value: 1, Name: "Fourth"},
	}}
	drawn, ok := Draw(text.English(), podium)
	if !ok || !strings.Contains(drawn.Alt, "#1 Zoë 🎉: 16") || strings.Contains(drawn.Alt, "Fourth") {
		t.Fatalf("drawn: %t, with the text %q", ok, drawn.Alt)
	}
	podium.Bars[0].Name = "Ann"
	if renamed, _ := Draw(text.English(), podium); bytes.Equal(renamed.PNG, drawn.PNG) {
		t.Error("the picture does not show the name")
	}
}
