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
		chat.Ladder{Rungs: []chat.Rung{{Head: "C", Changed: "O", Tail: "G"}}, Pictured: true},
		chat.RouteMap{Goal: "COG"},
		chat.Chart{Bars: []chat.Bar{{Label: "a", Value: 1}}},
	} {
		file := path.Base(Address(hexSealer{}, b))
		if got, _ := AtAddress(hexSealer{}, file); !reflect.DeepEqual(got, b) {
			f.Errorf("%v came back as %v", b, got)
		}
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if b, ok := AtAddress(hexSealer{}, file); ok {
			if again, _ := AtAddress(hexSealer{}, path.Base(Address(hexSealer{}, b))); !reflect.DeepEqual(again, b) {
				t.Errorf("%v came back as %v", b, again)
			}
		}
	})
}
