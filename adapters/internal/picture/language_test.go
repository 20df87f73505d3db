package picture

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// worded returns blocks that between them show every caption, and each language's letters.
func worded() map[string]chat.Block {
	tiles := [][]string{{"Ñ", "Ä", "Ö"}, {"F", "Ü", "ß"}, {"Ö", "Ñ", "?"}}
	trace := chat.Trace{Word: "FÜß", Path: []chat.Cell{{Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: 2}}}
	crowded := chat.Board{Tiles: tiles}
	for range 40 {
		crowded.Traces = append(crowded.Traces, trace)
	}
	routes := chat.RouteMap{Goal: "FUß"}
	for i, word := range strings.Fields("AÑO BÄR ÖDE ÜBT MAß FUG FUN FUR") {
		routes.Routes = append(routes.Routes, chat.Route{Words: []string{"SÜß", word, "FUß"}, Weight: 9 - i})
	}
	return map[string]chat.Block{
		"board":   chat.Board{Tiles: tiles, Traces: []chat.Trace{trace}, Spent: []chat.Cell{{Row: 2}, {Row: 2, Col: 1}}},
		"crowded": crowded,
		"ladder": chat.Ladder{Pictured: true, Goal: "AÑÖß", Blanks: 1, Rungs: []chat.Rung{
			{Head: "FÜßE"}, {Head: "B", Changed: "Ä", Tail: "ßE", Rare: true},
		}},
		"map":   routes,
		"chart": chat.Chart{Title: "¿Qué? «\u202fœ\u00a0» l’été ãõçìëï „ẞ“ 1º", Bars: []chat.Bar{{Label: "sáb 1", Value: 1}}},
	}
}

func TestEveryLanguageIsDrawnAndDescribed(t *testing.T) {
	for name, block := range worded() {
		english, _ := mustDraw(t, block)
		for _, language := range text.Languages()[1:] {
			p, ok := Draw(text.In(language), block)
			if !ok || p.Alt == english.Alt || strings.ContainsAny(p.Alt, "{}") || strings.Contains(p.Alt, "SS") {
				t.Fatalf("%s in %s: drawn is %v, with %q", name, language, ok, p.Alt)
			}
			decodeWithinLimits(t, p)
			if *gallery != "" {
				t.Log(p.Alt)
				if err := os.WriteFile(filepath.Join(*gallery, name+"-"+language+".png"), p.PNG, 0o644); err != nil {
					t.Error(err)
				}
			}
		}
	}
}
