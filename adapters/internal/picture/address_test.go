package picture

import (
	"encoding/hex"
	"path"
	"reflect"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

// hexSealer hides nothing, so that the fuzzer reaches what is behind the seal.
type hexSealer struct{}

func (hexSealer) Seal(data []byte) string { return hex.EncodeToString(data) }

func (hexSealer) Unseal(sealed string) ([]byte, bool) {
	data, err := hex.DecodeString(sealed)
	return data, err == nil
}

func FuzzAtAddress(f *testing.F) {
	for _, b := range []chat.Block{
		chat.Board{Tiles: [][]string{{"Ñ", "QU"}}, Spent: []chat.Cell{{Col: 1}}},
		claimed(small(), "Pets", 1, 1, true, true),
		chat.Ladder{Rungs: []chat.Rung{{Head: "C", Changed: "O", Tail: "G"}}, Pictured: true},
		chat.RouteMap{Goal: "COG"},
		chat.Chart{Bars: []chat.Bar{{Label: "a", Value: 1}}},
	} {
		file := path.Base(Address(hexSealer{}, "de", b))
		if language, got, _ := AtAddress(hexSealer{}, file); language != "de" || !reflect.DeepEqual(got, b) {
			f.Errorf("%v came back as %v in %q", b, got, language)
		}
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if language, b, ok := AtAddress(hexSealer{}, file); ok {
			if _, again, _ := AtAddress(hexSealer{}, path.Base(Address(hexSealer{}, language, b))); !reflect.DeepEqual(again, b) {
				t.Errorf("%v came back as %v", b, again)
			}
		}
	})
}
