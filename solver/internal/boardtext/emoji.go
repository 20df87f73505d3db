package boardtext

import "strings"

// emojiName matches what Discord and Slack write for the emoji of tiles. Two
// letters side by side may have become a flag.
var emojiName = pattern(`:(?:(?:regional_indicator_|alphabet-white-|alphabet-yellow-|letter_)([a-z])|flag[-_]([a-z]{2})|` +
	`(a|b|m|o|x|ab|cn|de|es|fr|gb|it|jp|kr|ru|us)|(o)2|(i)nformation_source|(p)arking|` +
	`((?:black|white)_(?:large|medium|small)_square)|((?:grey_|alphabet-white-|alphabet-yellow-)?question|asterisk)):`)

// spellEmoji writes each emoji of a tile, or its name, as the tile.
func spellEmoji(text string) string {
	if strings.Contains(text, ":") {
		text = emojiName().ReplaceAllStringFunc(text, func(name string) string {
			switch parts := emojiName().FindStringSubmatch(name); {
			case parts[7] != "":
				return holeMark
			case parts[8] != "":
				return Blank
			default:
				return strings.Join(parts[1:], "")
			}
		})
	}
	return strings.Map(emojiLetter, text)
}

func emojiLetter(r rune) rune {
	if r < 'ℹ' {
		return r
	}
	// Each of these begins a whole alphabet.
	for _, a := range [...]rune{'🇦', '🅰', '🅐', '🄰', 'Ⓐ', 'ⓐ'} {
		if a <= r && r < a+26 {
			return 'a' + r - a
		}
	}
	switch r {
	case 'ℹ':
		return 'i'
	case '⭕':
		return 'o'
	case '❌':
		return 'x'
	}
	return r
}
