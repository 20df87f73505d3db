package lexicon

import "testing"

func TestLanguageLoadsOnlyForItsWords(t *testing.T) {
	language := &Language{code: "it"}
	if language.Notice() == "" || language.lexicon != nil {
		t.Error("the notice should come without the words")
	}
	if first := language.Lexicon(); first != language.Lexicon() {
		t.Error("the words were unpacked twice")
	}
}

func BenchmarkUnpack(b *testing.B) {
	for _, language := range Languages()[1:] {
		b.Run(language.code, func(b *testing.B) {
			for b.Loop() {
				unpack(language.code)
			}
		})
	}
}
