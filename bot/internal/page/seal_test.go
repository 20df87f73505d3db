package page

import (
	"bytes"
	"errors"
	"testing"
	"time"
)

var noon = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func key(t testing.TB, secret, purpose string) sealKey {
	k, err := newKey(secret, purpose)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func TestOnlyTheSameKeyOpensAndOnlyForADay(t *testing.T) {
	sealed := key(t, "a", "link").Seal([]byte("ann"), noon)
	for _, c := range []struct {
		secret, purpose string
		after           time.Duration
		data            string
		err             error
	}{
		{"a", "link", sealLife - time.Second, "ann", nil},
		{"a", "link", sealLife, "ann", errExpired},
		{"b", "link", 0, "", errForged},
		{"a", "address", 0, "", errForged},
	} {
		if data, err := key(t, c.secret, c.purpose).Open(sealed, noon.Add(c.after)); string(data) != c.data || !errors.Is(err, c.err) {
			t.Errorf("%+v gave %q, %v", c, data, err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	k := key(f, "a", "link")
	f.Add("", []byte(nil), uint(0))
	f.Add("AAAA", []byte("ann"), uint(20))
	f.Fuzz(func(t *testing.T, text string, data []byte, at uint) {
		if _, err := k.Open(text, noon); !errors.Is(err, errForged) {
			t.Errorf("%q opened", text)
		}
		sealed := []byte(k.Seal(data, noon))
		if opened, err := k.Open(string(sealed), noon); err != nil || !bytes.Equal(opened, data) {
			t.Errorf("%q came back as %q, %v", data, opened, err)
		}
		sealed[at%uint(len(sealed))] ^= 1
		if _, err := k.Open(string(sealed), noon); !errors.Is(err, errForged) {
			t.Errorf("%s opened after a change", sealed)
		}
	})
}
