package web

import (
	"bytes"
	"image/png"
	"net/http"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// sample is a picture on the front page. ID names the text that goes with it.
type sample struct {
	picture.Picture
	ID, File      string
	Width, Height int
}

// samples draws each language's pictures when they are first needed.
var samples = func() map[string]func() []sample {
	all := map[string]func() []sample{}
	for _, code := range languages {
		all[code] = sync.OnceValue(func() []sample {
			p := text.In(code)
			return []sample{
				drawSample(p, "site.daily", "word-ladder.png", sampleLadder(p)),
				drawSample(p, "site.together", "word-hunt.png", sampleBoard(p)),
				drawSample(p, "site.seasons", "podium.png", samplePodium(p)),
			}
		})
	}
	return all
}()

func drawSample(p *text.Printer, id, file string, b chat.Block) sample {
	drawn, _ := picture.Draw(p, b) // a test draws them all
	size, _ := png.DecodeConfig(bytes.NewReader(drawn.PNG))
	return sample{drawn, id, file, size.Width, size.Height}
}

func sampleLadder(p *text.Printer) chat.Ladder {
	words := strings.Fields(p.String("site.ladder"))
	ladder := chat.Ladder{Rungs: []chat.Rung{{Head: words[0]}}, Pictured: true}
	for i, word := range words[1:] {
		at := 0
		for word[at] == words[i][at] { // the words are in ASCII
			at++
		}
		ladder.Rungs = append(ladder.Rungs, chat.Rung{Head: word[:at], Changed: word[at : at+1], Tail: word[at+1:]})
	}
	return ladder
}

func sampleBoard(p *text.Printer) chat.Board {
	tiles := [][]string{{"", "", "R", "E"}, {"S", "O", "", "N"}, {"A", "", "I", "L"}, {"D", "E", "", ""}}
	trace := chat.Trace{Word: p.String("site.word"), Path: []chat.Cell{{}, {Col: 1}, {Row: 1, Col: 2}, {Row: 2, Col: 1}, {Row: 3, Col: 2}, {Row: 3, Col: 3}}}
	for i, letter := range strings.Split(trace.Word, "") {
		tiles[trace.Path[i].Row][trace.Path[i].Col] = letter
	}
	return chat.Board{Tiles: tiles, Traces: []chat.Trace{trace}}
}

func samplePodium(p *text.Printer) chat.Chart {
	chart := chat.Chart{Title: p.String("site.podium"), Podium: true}
	for i, name := range []string{"Mia", "Noah", "Sara"} {
		chart.Bars = append(chart.Bars, chat.Bar{Label: p.String("ranking.place", text.Number("place", i+1)), Name: name, Value: 412 - 37*i})
	}
	return chart
}

func (s *Server) serveSample(w http.ResponseWriter, r *http.Request) {
	if drawn := samples[r.PathValue("language")]; drawn != nil {
		for _, sample := range drawn() {
			if sample.File == r.PathValue("file") {
				s.serveContent(w, r, sample.File, sample.PNG)
				return
			}
		}
	}
	s.refuse(w, r, http.StatusNotFound)
}
