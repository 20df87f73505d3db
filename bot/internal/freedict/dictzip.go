package freedict

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
)

var errNotDictzip = errors.New("not a dictzip file")

// dictzip is a gzip file whose text was compressed in chunks that unpack on
// their own. Its header lists their sizes.
type dictzip struct {
	file      io.ReaderAt
	chunkSize int64   // unpacked
	starts    []int64 // where each chunk is in the file, and then where the last ends
}

func openDictzip(file io.ReaderAt) (dictzip, error) {
	whole := io.NewSectionReader(file, 0, math.MaxInt64)
	buffered := bufio.NewReader(whole)
	header, err := gzip.NewReader(buffered)
	if err != nil {
		return dictzip{}, errNotDictzip
	}
	// gzip has taken only the header from the buffer, and the first chunk comes next.
	start, _ := whole.Seek(-int64(buffered.Buffered()), io.SeekCurrent)

	// The table is a version, the size of a chunk, their number, and the packed size of each.
	table := subfield(header.Extra, "RA")
	if len(table) < 6 || uint16At(table, 0) != 1 || uint16At(table, 2) == 0 || len(table) != 6+2*uint16At(table, 4) {
		return dictzip{}, errNotDictzip
	}
	z := dictzip{file: file, chunkSize: int64(uint16At(table, 2)), starts: []int64{start}}
	for at := 6; at < len(table); at += 2 {
		start += int64(uint16At(table, at))
		z.starts = append(z.starts, start)
	}
	return z, nil
}

// subfield returns a named part of a gzip header's extra field, or nil.
func subfield(extra []byte, name string) []byte {
	for len(extra) >= 4 {
		end := 4 + uint16At(extra, 2)
		if end > len(extra) {
			break
		}
		if string(extra[:2]) == name {
			return extra[4:end]
		}
		extra = extra[end:]
	}
	return nil
}

func uint16At(data []byte, at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }

// read returns a piece of the text, and unpacks only the chunks that hold it.
func (z dictzip) read(p place) (string, error) {
	var text strings.Builder
	for at, end := int64(p.offset), p.end(); at < end; {
		chunk, skip := at/z.chunkSize, at%z.chunkSize
		if chunk+1 >= int64(len(z.starts)) {
			return "", io.ErrUnexpectedEOF
		}
		unpacked := flate.NewReader(io.NewSectionReader(z.file, z.starts[chunk], z.starts[chunk+1]-z.starts[chunk]))
		size := min(end-at, z.chunkSize-skip)
		_, err := io.CopyN(io.Discard, unpacked, skip)
		if err == nil {
			_, err = io.CopyN(&text, unpacked, size)
		}
		if err != nil {
			return "", fmt.Errorf("chunk %d: %w", chunk, err)
		}
		at += size
	}
	return text.String(), nil
}
