package bot

import (
	"os"
	"regexp"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAButtonThatIsNotUnderstoodOffersTheDaily(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	for _, line := range []string{"/sudoku easy", "/wordbot shuffle", "/guess #week:3 cord", "/wordbot top #season:2"} {
		stale := ann.sends(chat.Pressed, line, "(private)", "no longer works")
		ann.presses(stale, "puzzles", "Closes")
	}
	ann.types("/sudoku easy", "no command called sudoku")
}

func TestEveryCommandOfAButtonIsInTheTable(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("internal/action/action.go")
	r := friday(t)
	r.must(err)
	commands := regexp.MustCompile(`Command += "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if len(commands) < 20 {
		t.Fatalf("only %d commands were found", len(commands))
	}
	for _, c := range commands {
		r.player("admin").sends(chat.Pressed, "/"+c[1], "!no longer works")
	}
}
