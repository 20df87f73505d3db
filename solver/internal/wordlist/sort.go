package wordlist

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// fewWords is how many are sorted faster by comparing them.
const fewWords = 256

// keyed is a word with eight of its bytes as a number.
type keyed struct {
	key  uint64
	word int
}

// sortWords sorts words of one length in linear time. A comparison sort would
// chase each word through memory many times over, so that ten times the words
// took twenty times as long.
func sortWords(words []string) {
	if len(words) <= fewWords || slices.IsSorted(words) {
		slices.Sort(words)
		return
	}
	order := make([]keyed, len(words))
	for i := range order {
		order[i].word = i
	}
	sortFrom(0, words, order, make([]keyed, len(words)))
	unsorted := slices.Clone(words)
	for i, k := range order {
		words[i] = unsorted[k.word]
	}
}

// sortFrom orders words that agree before a byte offset.
func sortFrom(offset int, words []string, order, spare []keyed) {
	for i := range order {
		var chunk [8]byte
		word := words[order[i].word]
		copy(chunk[:], word[min(offset, len(word)):])
		order[i].key = binary.BigEndian.Uint64(chunk[:])
	}
	sortKeys(56, order, spare)
	for len(order) > 0 {
		alike := 1
		for alike < len(order) && order[alike].key == order[0].key {
			alike++
		}
		if hasEnded := byte(order[0].key) == 0; alike > 1 && !hasEnded {
			sortFrom(offset+8, words, order[:alike], spare)
		}
		order = order[alike:]
	}
}

// sortKeys orders keys that agree above the byte at a shift, by radix.
func sortKeys(shift int, order, spare []keyed) {
	if len(order) <= fewWords/4 || shift < 0 {
		slices.SortFunc(order, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
		return
	}
	var ends [256]int
	for _, k := range order {
		ends[byte(k.key>>shift)]++
	}
	total := 0
	for digit, count := range ends {
		ends[digit], total = total, total+count
	}
	for _, k := range order {
		spare[ends[byte(k.key>>shift)]] = k
		ends[byte(k.key>>shift)]++
	}
	copy(order, spare)
	start := 0
	for _, end := range ends {
		if end-start > 1 {
			sortKeys(shift-8, order[start:end], spare)
		}
		start = end
	}
}
