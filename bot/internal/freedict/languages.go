package freedict

import (
	"regexp"
	"strings"
)

// language says how to read one language's dictionary.
type language struct {
	code string
	pair string // as in the names of the files, such as "deu-fra"

	numbersDefinitions bool
	capitalisesNouns   bool
	// offensiveLabel finds the usage labels of slurs and obscene senses.
	offensiveLabel *regexp.Regexp
	// bareLabels are subjects and parts of speech that stand in place of a definition.
	bareLabels []string

	endings []ending
	stems   stemRule // nil if stems never change
}

// Spanish is missing because its dictionaries hold only translations.
var languages = []*language{
	{
		code: "de", pair: "deu-fra", capitalisesNouns: true, endings: germanEndings, stems: germanStems,
		offensiveLabel: regexp.MustCompile(`(?i)\b(vulgär|derb|abwertend|pejorativ|schimpfwort|diskriminierend|beleidigend|rassistisch|obszön|verächtlich)\b.*(:|\}\})`),
	},
	{
		code: "fr", pair: "fra-spa", endings: frenchEndings, stems: frenchStems,
		offensiveLabel: regexp.MustCompile(`(?i)(^|\()(vulgaire|injurieux|injure|insulte|péjoratif|raciste)\b`),
	},
	{
		code: "it", pair: "ita-spa", endings: italianEndings, bareLabels: append(strings.Fields(italianLabels), "termine araldico", "senso figurato"),
		offensiveLabel: regexp.MustCompile(`(?i)(^|\(|termine )(volgare|spregiativo|dispregiativo|offensivo)\b`),
	},
	{
		code: "nl", pair: "nld-spa", numbersDefinitions: true, endings: dutchEndings, stems: dutchStems,
		offensiveLabel: regexp.MustCompile(`(?i)\b(scheldwoord|scheldnaam|vulgair|pejoratief|denigrerende?)\b`),
	},
	{
		code: "pt", pair: "por-spa", endings: portugueseEndings,
		offensiveLabel: regexp.MustCompile(`(?i)(^|\(|termo )(chulo|calão|pejorativo|obsceno|ofensivo)\b`),
	},
}

//nolint:misspell // Italian
const italianLabels = `aggettivo avverbio sostantivo verbo abbigliamento anatomia araldica architettura arte astronomia
	biologia botanica chimica chirurgia diritto economia filosofia fisica fisiologia geografia geologia geometria
	grammatica informatica linguistica marina matematica meccanica medicina meteorologia militare mineralogia musica
	politica psicologia religione scienza sport storia zoologia`
