package discord

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode/utf8"
)

// A mark spells each byte with four of markDigits, which have no width.
const (
	markDigits = "\u200b\u200c\u2060\u2063"
	markBytes  = 5
)

// nonce lets Discord itself drop a repeat of a post, for a few minutes.
func nonce(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:12])
}

// mark spells the start of a key's hash. It ends each post's content, since a
// channel's history does not give the nonce back.
func mark(key string) string {
	digits := []rune(markDigits)
	sum := sha256.Sum256([]byte(key))
	var spelled strings.Builder
	for _, b := range sum[:markBytes] {
		for shift := 0; shift < 8; shift += 2 {
			spelled.WriteRune(digits[b>>shift&3])
		}
	}
	return spelled.String()
}

// isMarked reports whether content ends in the whole mark of some key.
func isMarked(content string) bool {
	ending := content[len(strings.TrimRight(content, markDigits)):]
	return utf8.RuneCountInString(ending) >= 4*markBytes
}

// DropsMarks implements [chat.Adapter].
func (a *Adapter) DropsMarks() bool { return a.dropsMarks.Load() }

func (a *Adapter) noteDroppedMark() {
	if !a.dropsMarks.Swap(true) {
		a.log.Warn("Discord drops the invisible mark on posts, so one whose send breaks off may be repeated once")
	}
}
