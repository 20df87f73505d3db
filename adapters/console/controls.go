package console

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
)

const rememberedControls = 500

// control is a button, or an option of a menu.
type control struct {
	label, command string
	form           bool
	filled         string  // what its form starts with
	owner          string  // the player who alone saw it, if any
	channel        chat.ID // where it was shown, unless that was in a direct message
	number         int
}

func (c control) visibleTo(player string) bool { return c.owner == "" || c.owner == player }

// inView reports whether a player sees the control from a channel.
func (c control) inView(player string, channel chat.ID) bool {
	return c.visibleTo(player) && (c.channel == "" || c.channel == channel)
}

// controls numbers what can be pressed. A number never changes its meaning, so
// a post that arrives while one is being typed cannot redirect it, and the
// buttons of older messages go on working, as they do in chat.
type controls struct {
	mu     sync.Mutex
	shown  []control // the latest last
	issued int
}

// number returns a control's number, which it keeps when it is shown again.
func (cs *controls) number(c control) int {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for i, old := range cs.shown {
		c.number = old.number
		if c == old {
			cs.shown = append(slices.Delete(cs.shown, i, i+1), c)
			return c.number
		}
	}
	cs.issued++
	c.number = cs.issued
	cs.shown = append(cs.shown[max(0, len(cs.shown)+1-rememberedControls):], c)
	return c.number
}

// find returns the control that text starts by naming, and the rest of the
// text. A number may name another player's or channel's control. A label names
// the latest that this player saw in this channel, and the longest label wins.
func (cs *controls) find(text, player string, channel chat.ID) (found control, rest string, ok bool) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	typed := strings.Fields(text)
	used := 0
	for _, c := range slices.Backward(cs.shown) {
		if len(typed) > 0 && typed[0] == strconv.Itoa(c.number) {
			return c, strings.Join(typed[1:], " "), true
		}
		if n := wordsNaming(c.label, typed); n > used && c.inView(player, channel) {
			found, used = c, n
		}
	}
	return found, strings.Join(typed[used:], " "), used > 0
}

// wordsNaming returns how many of the first typed words spell a label, or 0.
// Letter case, and ornaments at either end, make no difference.
func wordsNaming(label string, typed []string) int {
	bare := func(text string) string {
		return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	for n := min(len(strings.Fields(label)), len(typed)); n > 0; n-- {
		if text := strings.Join(typed[:n], " "); text == label || bare(text) != "" && strings.EqualFold(bare(text), bare(label)) {
			return n
		}
	}
	return 0
}

// labels lists what a player has been shown in a channel, the latest first.
func (cs *controls) labels(player string, channel chat.ID) []string {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	var labels []string
	for _, c := range slices.Backward(cs.shown) {
		if c.inView(player, channel) && !slices.Contains(labels, c.label) {
			labels = append(labels, c.label)
		}
	}
	return labels
}
