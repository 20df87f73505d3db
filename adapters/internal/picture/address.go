package picture

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	extension = ".png"
	// maxPacked is far more than any block that can be drawn.
	maxPacked = 256 << 10
)

// packed holds one block, and the language of its captions.
type packed struct {
	Language string         `json:",omitempty"`
	Board    *chat.Board    `json:",omitempty"`
	Ladder   *chat.Ladder   `json:",omitempty"`
	RouteMap *chat.RouteMap `json:",omitempty"`
	Chart    *chat.Chart    `json:",omitempty"`
}

// deflaters are reused, since making one allocates most of a megabyte.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return deflater
}}

// Address returns the path, below the public URL, at which the web server draws a
// block. The block is sealed in the path, so nothing is stored and any replica can answer.
func Address(sealer chat.Sealer, language string, b chat.Block) string {
	p := packed{Language: language}
	switch b := b.(type) {
	case chat.Board:
		p.Board = &b
	case chat.Ladder:
		p.Ladder = &b
	case chat.RouteMap:
		p.RouteMap = &b
	case chat.Chart:
		p.Chart = &b
	}
	// None of these fails on plain data in memory.
	var data bytes.Buffer
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(&data)
	_ = json.NewEncoder(deflater).Encode(p)
	_ = deflater.Close()
	return "/picture/" + sealer.Seal(data.Bytes()) + extension
}

// AtAddress returns the language and the block in the last part of an [Address].
func AtAddress(sealer chat.Sealer, file string) (language string, b chat.Block, ok bool) {
	data, ok := sealer.Unseal(strings.TrimSuffix(file, extension))
	var p packed
	if !ok || json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(data)), maxPacked)).Decode(&p) != nil {
		return "", nil, false
	}
	switch {
	case p.Board != nil:
		return p.Language, *p.Board, true
	case p.Ladder != nil:
		return p.Language, *p.Ladder, true
	case p.RouteMap != nil:
		return p.Language, *p.RouteMap, true
	case p.Chart != nil:
		return p.Language, *p.Chart, true
	}
	return "", nil, false
}
