package page

import (
	"bytes"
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
		valid           bool
	}{
		{"a", "link", sealLife - time.Second, "ann", true},
		{"a", "link", sealLife, "ann", false},
		{"b", "link", 0, "", false},
		{"a", "address", 0, "", false},
	} {
		if data, valid := key(t, c.secret, c.purpose).Open(sealed, noon.Add(c.after)); string(data) != c.data || valid != c.valid {
			t.Errorf("%+v gave %q, %v", c, data, valid)
		}
	}
}

func FuzzOpen(f *testing.F) {
	k := key(f, "a", "link")
	f.Add("", []byte(nil), uint(0))
	f.Add("AAAA", []byte("ann"), uint(20))
	f.Fuzz(func(t *testing.T, text string, data []byte, at uint) {
		if opened, valid := k.Open(text, noon); opened != nil || valid {
			t.Errorf("%q opened", text)
		}
		sealed := []byte(k.Seal(data, noon))
		if opened, valid := k.Open(string(sealed), noon); !valid || !bytes.Equal(opened, data) {
			t.Errorf("%q came back as %q, %v", data, opened, valid)
		}
		sealed[at%uint(len(sealed))] ^= 1
		if opened, valid := k.Open(string(sealed), noon); opened != nil || valid {
			t.Errorf("%s opened after a change", sealed)
		}
	})
}
