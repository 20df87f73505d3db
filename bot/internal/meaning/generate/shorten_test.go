package main

import "testing"

func TestShorten(t *testing.T) {
	for _, c := range []struct{ code, whole, want string }{
		{"en", "(botany) a small lightweight carriage; drawn by a single horse", "a small lightweight carriage"},
		{"en", "have supper; eat dinner", "have supper; eat dinner"},
		{"en", "a long narrow passage between the seats of a church, especially one that leads to the altar", "a long narrow passage between the seats of a church"},
		{"en", "a tall perennial woody plant having a main trunk and branches forming a distinct elevated crown", "a tall perennial woody plant having a main trunk…"},
		{"de", "Chemie, veraltet: Element mit der Ordnungszahl 92", "Element mit der Ordnungszahl 92"},
		{"it", "intransitivo: 1. Sollevarsi da terra.", "sollevarsi da terra"},
		{"pt", "(agarrar (coisa em queda", ""},
	} {
		if got := shorten(c.whole, c.code); got != c.want {
			t.Errorf("%q is cut to %q, want %q", c.whole, got, c.want)
		}
	}
}
