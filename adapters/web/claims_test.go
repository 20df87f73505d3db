package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	// boardPlaces is where the tiles and the controls are.
	boardPlaces = "JSON.stringify([...document.querySelectorAll('.tile, .controls button, .entry')].map(e => e.getBoundingClientRect()))"
	hintButton  = ".controls button:first-child"
	pets        = "hamster rabbit parrot ferret goldfish"
	// largestWords have 80 letters.
	largestWords = "umbrella keyboard mountain sandwich dinosaur backpack hospital triangle computer flamingo"
)

// weeklyWords gives up the week's board, and returns its words and the others that the solver finds on it, shortest first.
func (p player) weeklyWords() (theme, others []listedWord) {
	p.Helper()
	v := p.visit(p.link("/daily theme"))
	v.press("/wordbot giveup " + v.look().Play.Round + " sure")
	board := v.look().Play.Review
	if board == nil || len(board.Claims.Words) == 0 {
		p.Fatalf("giving up showed no words: %s", v.look().body)
	}
	rows := each(board.Tiles, func(row []string) string { return strings.Join(row, "") })
	for _, b := range v.ask("solve", question{Command: "/grid " + strings.Join(rows, "/") + "\ndiagonal"}).Blocks {
		others = append(others, b.Words...)
	}
	slices.SortStableFunc(others, func(a, b listedWord) int { return len(a.Path) - len(b.Path) })
	return board.Claims.Words, slices.DeleteFunc(others, func(other listedWord) bool {
		return len(other.Path) < 4 || len(other.Path) != len([]rune(other.Word)) ||
			slices.ContainsFunc(board.Claims.Words, func(w listedWord) bool { return w.Word == other.Word })
	})
}

// middles returns where some tiles are on the screen.
func (b tab) middles(path []cell) []point {
	b.see(".tile", "")
	eval[bool](b, "delete window.gate?.find") // tiles are touched without it
	return middlesOf(eval[[]tile](b, tilesScript), path)
}

func middlesOf(tiles []tile, path []cell) []point {
	return each(path, func(c cell) point {
		return tiles[slices.IndexFunc(tiles, func(t tile) bool { return t.Row == c.Row+1 && t.Col == c.Col+1 })].At
	})
}

// dragOver plays a word along its own path, and waits until it is listed.
func (b tab) dragOver(w listedWord) {
	b.Helper()
	b.hold(b.middles(w.Path))
	b.lift()
	b.await(fmt.Sprintf("[...document.querySelectorAll('.recent > :not(.pending)')].some(e => e.textContent.replace('★', '') === %q) || document.querySelector('.finish')", w.Word))
}

func (b tab) wantCount(selector string, count int) {
	b.Helper()
	b.await(fmt.Sprintf("document.querySelectorAll(%q).length === %d", selector, count))
}

func TestTheWeeklyThemeByTouchInEachLanguage(t *testing.T) {
	needChromium(t)
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			r := start(t, annIsAdmin)
			ann := r.onDiscord(1, "Ann")
			ann.say("/wordbot-admin set language " + language)
			theme, others := r.onDiscord(2, "Bo").weeklyWords()
			if len(others) < 6 {
				t.Fatalf("two hints take six other words, and the board has %v", others)
			}
			b := r.open(ann.link("/daily"))
			b.tap(".daily:has(.path-board) button", "")
			b.wantCount(".tile", 42)
			places := eval[string](b, boardPlaces)

			half, claimed := len(theme)/2, 0
			for i, w := range theme[:half] {
				b.dragOver(w)
				b.wantCount(fmt.Sprintf(".tile.claim-%d[aria-label*='%d, %s']", i, i+1, w.Word), len(w.Path))
				b.wantCount(fmt.Sprintf(".tile.claim[data-number='%d']", i+1), 1)
				claimed += len(w.Path)
			}
			b.wantCount(".board polyline.claim", half)
			b.see(".count", fmt.Sprintf("%d / %d", half, len(theme)))

			for _, w := range others[:3] {
				b.dragOver(w)
			}
			b.tap(hintButton, "")
			b.see(".tile.marked[data-number='']", "")
			for _, w := range others[3:6] {
				b.dragOver(w)
			}
			b.tap(hintButton, "")
			b.see(".tile.marked[data-number='1']", "")
			hinted := eval[string](b, "[...document.querySelectorAll('.tile.marked')].sort((a, b) => a.dataset.number - b.dataset.number).map(e => e.textContent).join('')")
			if !slices.ContainsFunc(theme[half:], func(w listedWord) bool { return w.Word == hinted }) {
				t.Errorf("the numbered tiles spell %s, which is not left of %v", hinted, theme)
			}
			b.wantCount(".tile.claim", claimed)
			if now := eval[string](b, boardPlaces); now != places {
				t.Errorf("the board is at %s, and was at %s", now, places)
			}
			b.wantWholeBoard(40)
			if cut := eval[[]string](b, cutOff); len(cut) > 0 {
				t.Errorf("the board cuts off %q", cut)
			}
			b.shoot("theme-"+language, false)

			for _, w := range theme[half:] {
				b.dragOver(w)
			}
			b.see(".finish.won", "")
			b.wantCount(".review .chip.claim.found", len(theme))
			b.wantCount(".review rect.claim.found", 42)
			b.tap("#home", "")
			b.wantCount(".daily.is-done polyline.claim", len(theme))
		})
	}
}

// wantWholeBoard checks on a small and a large phone that nothing scrolls, and that tiles are some pixels apart.
func (b tab) wantWholeBoard(pitch int) {
	b.Helper()
	for _, size := range [][2]int64{{390, 844}, {360, 640}} {
		b.resize(size[0], size[1])
		b.wantOnScreen(".rank", ".count", ".board", ".enter", ".latest", ".controls")
		b.wantNoScrolling()
		if got := eval[float64](b, "(e => e.offsetHeight / e.style.getPropertyValue('--rows'))(document.querySelector('.board'))"); got < float64(pitch) {
			b.Errorf("at %v the tiles are %.1f pixels apart", size, got)
		}
	}
}

func TestTheLargestThemeByMouseAndKeyboard(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo theme Our long and winding list of things for a road trip: " + largestWords))
	b.wantCount(".tile", 80)
	b.drag("umbrella")
	b.see(".tile.claim-0", "in word 1, UMBRELLA")
	b.wantWholeBoard(30)

	// The mouse and the keyboard pick claimed tiles like any others.
	path := b.trace("umbrella")
	b.do(chromedp.MouseEvent("mousePressed", path[0].X, path[0].Y, chromedp.ButtonLeft))
	for _, p := range path[1:] {
		b.do(chromedp.MouseEvent("mouseMoved", p.X, p.Y, chromedp.ButtonLeft))
	}
	b.wantCount(".tile.claim[aria-pressed=true]", 8)
	b.do(chromedp.MouseEvent("mouseReleased", path[7].X, path[7].Y, chromedp.ButtonLeft))
	b.see(".verdict[data-flash=repeated]", "UMBRELLA")
	b.await("(document.querySelector('.tile.claim').focus(), true)")
	b.typeKeys(" ")
	b.wantCount(".tile.claim[aria-pressed=true]", 1)

	b.typeKeys(kb.Escape)
	for word := range strings.FieldsSeq("keyboard mountain sandwich dinosaur backpack hospital triangle computer") {
		b.typeKeys(word + kb.Enter)
		b.see(".tile.claim", strings.ToUpper(word))
	}
	b.shoot("theme-largest", true)
	b.tap(".controls button", "Give up")
	b.tap("dialog button", "Show the answer")
	b.see(".review .chip.claim.missed", "10. FLAMINGO, Missed")
	b.wantCount(".review rect.claim.missed", 8)
	b.wantCount(".review .number", 10)
}

func TestAThemeWithHolesByTouch(t *testing.T) {
	needChromium(t)
	ann := start(t, setup{}).onDiscord(1, "Ann")
	b := ann.open(ann.link("/play solo theme Rhymes: bake cake lake rake"))
	b.wantCount(".tile", 16)
	for i, word := range strings.Fields("bake cake lake") {
		b.drag(word)
		b.wantCount(".board polyline.claim", i+1)
	}
	b.wantWholeBoard(40)
	b.shoot("theme-holes", false)
	b.drag("rake")
	b.see(".finish.won", "")
}

func TestAnOwnThemeFromItsForm(t *testing.T) {
	needChromium(t)
	const title = "<b>Ours</b>: <img src=x>"
	r := start(t, setup{})
	ann, bo := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bo")
	b := r.open(ann.link("/daily"))
	b.tap("button", "Challenge: a theme")
	b.await("document.activeElement.name === 'heading' && [...document.querySelectorAll('dialog label')].filter(e => e.control && e.textContent).length === 2")
	b.fill("heading", title)
	b.fill("text", pets+" kayak")
	b.tap("dialog form button", "Send")
	b.see("#about-form", "reads the same backwards")
	b.await(fmt.Sprintf("(f => f.heading.value === %q && f.text.value === %q)(document.querySelector('dialog form').elements)", title, pets+" kayak"))

	b.fill("text", strings.Replace(pets, " ", "\n", 2))
	b.tap("dialog form button", "Send")
	b.see("dialog .chip.claim", "GOLDFISH")
	b.see("dialog", title)
	b.shoot("theme-authors-copy", false)
	b.tap(".close", "")
	b.tap("button", "Challenge: a theme")
	b.await("document.querySelector('dialog [name=text]').value === ''")

	r.skip(time.Minute)
	r.until("the challenge's post", func() bool {
		r.bot.Flush(r.Context(), ann.group.Platform())
		return strings.Contains(ann.posts(), "Ours")
	})
	b.follow(bo.link("/daily"))
	b.tap(".waiting button", "")
	b.drag("parrot")
	b.see(".tile.claim", "PARROT")
	b.see(".rank", title)
	if eval[bool](b, "Boolean(document.querySelector('img, b'))") {
		t.Error("a title became markup")
	}
}
