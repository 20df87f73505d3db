package freedict

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
)

// maxArticleSize stops a damaged index from asking for the whole text.
const maxArticleSize = 1 << 16

// place is where an article is in the unpacked text.
type place struct{ offset, size uint32 }

func (p place) end() int64 { return int64(p.offset) + int64(p.size) }

// index finds articles by their folded headwords. To save memory it keeps only
// a hash of each, so the caller must check the headword of what it reads.
type index []indexRow

type indexRow struct {
	hash uint32
	place
}

func hashOf(word string) uint32 { return crc32.ChecksumIEEE([]byte(word)) }

// readIndex reads lines of a headword, an offset and a size, with tabs between.
// It leaves out the headwords that fold to "".
func readIndex(file io.Reader, fold func(string) string) (index, error) {
	var rows index
	lines, count := bufio.NewScanner(file), 0
	for lines.Scan() {
		count++
		fields := strings.Split(lines.Text(), "\t")
		if len(fields) < 3 {
			return nil, fmt.Errorf("line %d is incomplete", count)
		}
		offset, offsetOK := base64Number(fields[1])
		size, sizeOK := base64Number(fields[2])
		if !offsetOK || !sizeOK || size > maxArticleSize {
			return nil, fmt.Errorf("line %d has a bad number", count)
		}
		if word := fold(fields[0]); word != "" {
			rows = append(rows, indexRow{hashOf(word), place{offset, size}})
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if count == 0 {
		return nil, errors.New("the file is empty")
	}
	slices.SortFunc(rows, func(a, b indexRow) int { return cmp.Or(cmp.Compare(a.hash, b.hash), cmp.Compare(a.offset, b.offset)) })
	return slices.Clone(slices.Compact(rows)), nil // without the spare capacity
}

// base64Number reads a number as dictd writes it, the largest digit first.
func base64Number(text string) (n uint32, ok bool) {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	const maxDigits = 5 // a gigabyte
	for _, r := range text {
		digit := strings.IndexRune(digits, r)
		if digit < 0 {
			return 0, false
		}
		n = n<<6 | uint32(digit)
	}
	return n, text != "" && len(text) <= maxDigits
}

func (rows index) find(word string) (places []place) {
	hash := hashOf(word)
	at, _ := slices.BinarySearchFunc(rows, hash, func(row indexRow, hash uint32) int { return cmp.Compare(row.hash, hash) })
	for ; at < len(rows) && rows[at].hash == hash; at++ {
		places = append(places, rows[at].place)
	}
	return places
}
