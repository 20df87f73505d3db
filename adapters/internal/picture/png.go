package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/color"

	"github.com/klauspost/compress/flate"
)

// encoder writes PNG files with a byte for each pixel, and keeps its buffers for the next file.
// Package image/png cannot be given another compressor, and with its own it takes over three times as long.
type encoder struct {
	deflater *flate.Writer
	data     bytes.Buffer
}

// encode takes rows of palette indexes. Each row starts with a zero, which is PNG's mark for an unfiltered row.
func (e *encoder) encode(width, height int, rows []uint8, colours []color.RGBA) []byte {
	const (
		signature         = "\x89PNG\r\n\x1a\n"
		bitDepth, indexed = 8, 3
		zlibHeader        = "\x78\x01"
	)
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	header = append(header, bitDepth, indexed, 0, 0, 0)

	shades, alphas := make([]byte, 0, 3*256), make([]byte, 0, 256)
	for _, c := range colours {
		straight := color.NRGBA(c)
		if c.A < 0xff {
			straight = color.NRGBAModel.Convert(c).(color.NRGBA)
		}
		shades, alphas = append(shades, straight.R, straight.G, straight.B), append(alphas, straight.A)
	}

	// The level is a constant and the output is in memory, so nothing here can fail.
	if e.deflater == nil {
		e.deflater, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	e.data.Reset()
	e.data.WriteString(zlibHeader)
	e.deflater.Reset(&e.data)
	_, _ = e.deflater.Write(rows)
	_ = e.deflater.Close()
	data := binary.BigEndian.AppendUint32(e.data.Bytes(), adler32(rows))

	const framing = 100 // bytes: the signature, the header, and each chunk's length, name and checksum
	file := append(make([]byte, 0, framing+len(shades)+len(alphas)+len(data)), signature...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", shades)
	file = appendChunk(file, "tRNS", alphas)
	file = appendChunk(file, "IDAT", data)
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// adler32 returns zlib's checksum. Package hash/adler32 adds one byte at a time, which is a third
// of the cost of encoding. This adds eight: a multiplication sums four 16-bit lanes into the top one.
func adler32(data []byte) uint32 {
	const (
		modulus = 65521
		lanes   = 0x00ff_00ff_00ff_00ff
		// The first of eight bytes counts eight times in the second sum, and the last once.
		ones, evenWeights, oddWeights = 0x0001_0001_0001_0001, 0x0008_0006_0004_0002, 0x0007_0005_0003_0001
	)
	var a, b uint64 = 1, 0
	for len(data) > 0 {
		block := data[:min(len(data), 1<<20)] // too short to overflow
		data = data[len(block):]
		for ; len(block) >= 8; block = block[8:] {
			word := binary.LittleEndian.Uint64(block)
			even, odd := word&lanes, word>>8&lanes
			b += 8*a + (even*evenWeights+odd*oddWeights)>>48
			a += (even + odd) * ones >> 48
		}
		for _, value := range block {
			a += uint64(value)
			b += a
		}
		a, b = a%modulus, b%modulus
	}
	return uint32(b<<16 | a)
}
