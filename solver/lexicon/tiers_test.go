package lexicon_test

import (
	"testing"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// The sources have most of these only as forms of rare words, or with no base form at all.
func TestOrdinaryWordsHaveTheirTierAndNamesDoNot(t *testing.T) {
	for code, tc := range map[string]struct{ base, everyday, familiar, uncommon string }{
		"de": {"prost", "Klamotten Einzelheiten", "Fußball Krankenhaus Bleistift Handtuch Tulpe Ameise", "Beckenbauer Kansas like"},
		"es": {"espada plazo encuesta", "gafas finanzas", "lavadora sandalia bañera", "Cristina Murcia James time"},
		"fr": {"filiale", "issu ténèbres", "poireau tulipe épinards", "Limoges Dallas after"},
		"it": {"presso", "bisogna dintorni", "spinaci pantofole", "Luca Orlando money"},
		"nl": {"", "sommige gebeurt", "hark grootouders", "Maarten Delft keep"},
		"pt": {"mesa vermelho escola banana janela sapato minuto vida", "crianças vermelha", "cebola tesoura", "Rodrigo Pedro Charles too"},
	} {
		lex := builtIn(t, code)
		check := func(words, what string, holds func(word string) bool) {
			for _, word := range folded(t, lex, words) {
				if !holds(word) {
					t.Errorf("%s: %s should be %s", code, word, what)
				}
			}
		}
		check(tc.base, "an everyday base form", func(w string) bool { return lex.IsEveryday(w) && !lex.IsInflection(w) })
		check(tc.everyday, "everyday", lex.IsEveryday)
		check(tc.familiar, "familiar", func(w string) bool { return lex.Familiarity(w) == lexicon.Familiar })
		check(tc.uncommon, "uncommon", func(w string) bool { return lex.Familiarity(w) == lexicon.Uncommon })
	}
}
