package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
)

// zipf is a word's frequency in hundredths of the Zipf scale: 300 is once in a
// million words, 400 ten times as often, and 0 never seen.
type zipf int

// frequencies holds wordfreq's words, which are in lower case and have ss for ß.
type frequencies map[string]zipf

func (f frequencies) of(spelling string) zipf {
	return f[strings.ReplaceAll(strings.ToLower(spelling), "ß", "ss")]
}

func readFrequencies(sources fs.FS, code string) (frequencies, error) {
	data, err := readZipped(sources, "wordfreq/large_"+code+".msgpack.gz")
	if err != nil {
		return nil, err
	}
	return parseFrequencies(bytes.NewReader(data))
}

// parseFrequencies reads an array of a header and then the words of each frequency, from 900 down.
func parseFrequencies(r io.Reader) (frequencies, error) {
	const highest = 900
	decoder := msgpack.NewDecoder(r)
	length, err := decoder.DecodeArrayLen()
	if err == nil {
		err = decoder.Skip()
	}
	f := frequencies{}
	for i := 0; i < length-1 && err == nil; i++ {
		var count int
		for count, err = decoder.DecodeArrayLen(); count > 0 && err == nil; count-- {
			var word string
			word, err = decoder.DecodeString()
			f[word] = zipf(highest - i)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("wordfreq's data: %w", err)
	}
	return f, nil
}
