package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

// Language is one whose words are built in. Use [Languages] or [FindLanguage]:
// the zero value is not a language.
type Language struct {
	code, name, ownName string
	keyboard            string // rows, with spaces between
	quTile              bool

	once    sync.Once
	lexicon *Lexicon
}

const qwerty = "qwertyuiop asdfghjkl zxcvbnm"

var languages = []*Language{
	{code: "en", name: "English", ownName: "English", keyboard: qwerty, quTile: true},
	{code: "de", name: "German", ownName: "Deutsch", keyboard: "qwertzuiopü asdfghjklöä yxcvbnmß"},
	{code: "es", name: "Spanish", ownName: "Español", keyboard: "qwertyuiop asdfghjklñ zxcvbnm", quTile: true},
	{code: "fr", name: "French", ownName: "Français", keyboard: "azertyuiop qsdfghjklm wxcvbn", quTile: true},
	{code: "it", name: "Italian", ownName: "Italiano", keyboard: qwerty, quTile: true},
	{code: "nl", name: "Dutch", ownName: "Nederlands", keyboard: qwerty},
	{code: "pt", name: "Portuguese", ownName: "Português", keyboard: qwerty, quTile: true},
}

// Languages returns the built-in languages, English first. It loads none.
func Languages() []*Language { return slices.Clone(languages) }

// FindLanguage takes a code such as "de" or "pt-BR", or a name such as "German"
// or "Deutsch". Case, accents and a region make no difference.
func FindLanguage(name string) (*Language, bool) {
	fold := alphabet.English().Fold
	name = fold(alphabet.Bare(name))
	if end := strings.IndexAny(name, "-_. ("); end > 0 {
		name = name[:end]
	}
	for _, l := range languages {
		if slices.Contains([]string{l.code, fold(l.name), fold(l.ownName)}, name) {
			return l, true
		}
	}
	return nil, false
}

// Code returns the language's code, such as "de".
func (l *Language) Code() string { return l.code }

// Name returns the language's name in English, such as "German".
func (l *Language) Name() string { return l.name }

// OwnName returns what its speakers call the language, such as "Deutsch".
func (l *Language) OwnName() string { return l.ownName }

// Keyboard returns every letter of the folded words, as the rows of the language's keyboard.
func (l *Language) Keyboard() []string { return strings.Fields(l.keyboard) }

// HasQUTile reports whether QU is common enough to be a tile. If not, a new board should have no Q.
func (l *Language) HasQUTile() bool { return l.quTile }

// Lexicon returns the language's dictionary. The first call unpacks it, which
// takes a fraction of a second, and it then stays in memory. It is safe for
// concurrent use.
func (l *Language) Lexicon() *Lexicon {
	if l.code == "en" {
		return English()
	}
	l.once.Do(func() { l.lexicon = unpack(l.code) })
	return l.lexicon
}

//go:embed english/SCOWL-NOTICE
var englishNotice string

// Notice returns the credit and licence that must go with every copy of the language's words.
func (l *Language) Notice() string {
	if l.code == "en" {
		return englishNotice
	}
	return readList(l.code, func([]byte, packed.Kind, wordlist.Rank) {})
}
