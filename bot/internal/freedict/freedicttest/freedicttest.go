// Package freedicttest writes small dictionaries in dictd's format.
package freedicttest

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Write puts a dictionary such as "deu-fra" in a folder. Each article starts
// with its headword and then its pronunciation between slashes.
func Write(t testing.TB, folder, pair string, articles ...string) {
	t.Helper()
	var index, text bytes.Buffer
	for _, article := range articles {
		headword, _, _ := strings.Cut(article, " /")
		key := strings.ToLower(strings.ReplaceAll(headword, "-", ""))
		fmt.Fprintf(&index, "%s\t%s\t%s\n", key, base64Number(text.Len()), base64Number(len(article)+1))
		text.WriteString(article + "\n")
	}
	for ending, data := range map[string][]byte{".index": index.Bytes(), ".dict.dz": Dictzip(text.Bytes())} {
		if err := os.WriteFile(filepath.Join(folder, "freedict-"+pair+ending), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func base64Number(n int) string {
	digit := string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[n%64])
	if n < 64 {
		return digit
	}
	return base64Number(n/64) + digit
}

// Dictzip packs text in chunks so small that most articles span several.
func Dictzip(text []byte) []byte {
	const chunkSize = 32
	var packed bytes.Buffer
	var sizes []uint16
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	for chunk := range slices.Chunk(text, chunkSize) {
		before := packed.Len()
		writer.Reset(&packed)
		_, _ = writer.Write(chunk) // a buffer takes everything
		_ = writer.Flush()
		sizes = append(sizes, uint16(packed.Len()-before))
	}
	_ = writer.Close()

	const named, tableID = "\x1f\x8b\x08\x0c\x00\x00\x00\x00\x00\x03", 'R' | 'A'<<8
	chunks := uint16(len(sizes))
	file := []byte(named)
	for _, n := range append([]uint16{10 + 2*chunks, tableID, 6 + 2*chunks, 1, chunkSize, chunks}, sizes...) {
		file = binary.LittleEndian.AppendUint16(file, n)
	}
	file = slices.Concat(file, []byte("test.dict\x00"), packed.Bytes())
	file = binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(text))
	return binary.LittleEndian.AppendUint32(file, uint32(len(text)))
}
