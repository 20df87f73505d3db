package grid

import "github.com/wordbot/wordbot/solver/internal/command"

// MaxFileBytes is the size of the largest file that [ParseFile] reads.
const MaxFileBytes = 4_000_000

const (
	maxCommandSide = 40
	commandTiles   = maxCommandSide * maxCommandSide
	maxFileTiles   = 250_000
	maxFileWords   = 5000
)

// limits bound a query.
type limits struct{ side, tiles, words int }

var (
	commandLimits = limits{side: maxCommandSide, tiles: commandTiles, words: command.MaxWords}
	fileLimits    = limits{side: maxFileTiles, tiles: maxFileTiles, words: maxFileWords}
)

func (l limits) checkSize(rows, cols int) error {
	message, limit := boardTooLarge, l.side
	if l.side == l.tiles {
		message, limit = tooManyTiles, l.tiles
	}
	if max(rows, cols) > l.side || rows*cols > l.tiles {
		return message.Mistake("", command.Number("rows", rows), command.Number("cols", cols), command.Number("limit", limit))
	}
	return nil
}
