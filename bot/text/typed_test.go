package text

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestInEnglish(t *testing.T) {
	const schedule, set, league = "wordbot-admin schedule", "wordbot-admin set", "wordbot-admin league"
	for _, c := range [][4]string{
		{"es", "play", "carrera", "race"},
		{"es", "play", "Carrera FACIL 5 letras 2 minutos", "race easy 5 letters 2 minutes"},
		{"es", "play", "race facil fatal", "race facil fatal"},
		{"es", "play", "race medio facil", "race medio facil"},
		{"es", "play", "race medium leicht", "race medium leicht"},
		{"es", "play", "carrera facil fatal dificil", "race facil fatal hard"},
		{"es", "play", "carrera difícil facil fatal", "race hard facil fatal"},
		{"es", "play", "carrera reto rato", "race reto rato"},
		{"es", "play", "carrera de gato a lobo", "race from gato to lobo"},
		{"es", "play", "escalera reto fácil", "ladder challenge easy"},
		{"es", "play", "noche 6 rondas fácil", "night 6 rounds easy"},
		{"es", "play", "carrera difícil de 5 letras", "race hard 5 letters"},
		{"it", "play", "gara da 5 lettere", "race 5 letters"},
		{"de", "play", "rallye mit 5 Buchstaben", "race 5 letters"},
		{"de", "play", "rallye hut mit 2 Minuten", "race hut mit 2 minutes"},
		{"de", "play", "race medium leicht", "race medium leicht"},
		{"de", "play", "jagd leicht geheim 90sek", "hunt easy secret 90 seconds"},
		{"de", "play", "jagd leicht reicht schwer geheim", "hunt leicht reicht schwer geheim"},
		{"de", "play", "jagd leicht/mittel/schwer/geheim", "hunt leicht/mittel/schwer/geheim"},
		{"fr", "play", "chasse defi abcd efgh ijkl", "hunt defi abcd efgh ijkl"},
		{"fr", "play", "arreter defi", "stop challenge"},
		{"de", "ladder", "alle alte alle", "alle alte all"},
		{"de", "ladder", "dach nach alle", "dach nach all"},
		{"de", "ladder", "von kalt nach warm ueber ohne ohne alle,mit alltag", "from kalt to warm via ohne avoid alle,mit everyday"},
		{"de", "ladder", "hut tor mit mit alle", "hut tor using mit alle"},
		{"fr", "grid", `abc/def diagonale lignes "diagonal" +lignes`, `abc/def diagonale lignes "diagonal" lines`},
		{"de", "grid", `abc/def "diagonal" 4 Buchstaben +alltag`, `abc/def "diagonal" 4 letters +everyday`},
		{"de", "daily", "Wortjagd vom 3. Maerz", "hunt 3. march"},
		{"de", "daily", "24.12.", "24 December"},
		{"es", "daily", "el lunes pasado", "last monday"},
		{"es", "daily", "3 mar", "3 march"},
		{"fr", "daily", "1er aout", "1 august"},
		{"fr", "daily", "aujourd'hui", "today"},
		{"pt", "wordbot top", "mes passado", "last month"},
		{"nl", "wordbot undo", "alles", "all"},
		{"de", schedule, "um 9 Uhr Europe/Berlin mo-fr", "9:00 Europe/Berlin mon-fri"},
		{"de", schedule, "12 am UTC", "12 am UTC"},
		{"de", schedule, "Spieleabend am Freitag 20 Uhr abends 12 Runden", "night friday 20:00 12 rounds"},
		{"es", schedule, "de lunes a viernes a las 8 de la noche", "monday to friday 8 pm"},
		{"es", schedule, "a las 9 y media", "9:30"},
		{"fr", schedule, "9 heures et demie", "9:30"},
		{"fr", schedule, "du lundi au vendredi à 9 h 30", "monday to friday 9:30"},
		{"it", "wordbot remind", "alle 9 e 30", "9:30"},
		{"nl", "wordbot remind", "9u15", "9:15"},
		{"pt", set, "dias segunda-feira a sexta-feira", "days monday to friday"},
		{"de", set, "sprache Französisch", "language fr"},
		{"de", set, "kanäle entfernen hier #alle <#C1|alle>", "channels remove here #alle <#C1|alle>"},
		{"de", set, "ping Leute aus Berlin", "ping Leute aus Berlin"},
		{"de", league, "gründen Besser als Ihr als Team Die Eulen", "create Besser als Ihr as Die Eulen"},
		{"es", league, "unirse ABC como Como Nunca", "join ABC as Como Nunca"},
		{"es", league, "quitar Salir", "remove Salir"},
		{"es", "guess", "facil carrera", "facil carrera"},
	} {
		if got := In(c[0]).InEnglish(c[1], c[2]); got != c[3] {
			t.Errorf("%s /%s %s gives %q, want %q", c[0], c[1], c[2], got, c[3])
		}
	}
}

func TestEnglishAndWhatIsShownReadAlikeInEveryLanguage(t *testing.T) {
	for command, lines := range map[string]string{
		"play":                   "race easy 5 letters flex|solo hunt hard 5x5|challenge ladder medium|relay 90s|hunt secret|race hard hart|night 6 rounds easy|stop challenge",
		"ladder":                 "a b all everyday flex strict via c avoid d,e using f g|alle alte avoid mit all",
		"grid":                   "AB/CD find AB diagonal 4 letters +everyday +count|AB/CD lines",
		"daily":                  "yesterday hunt|today|tomorrow|2026-12-24 ladder|monday",
		"wordbot top":            "week|month|year|all|streak|last week|last month|last year|champions|league|2026-12",
		"wordbot-admin schedule": "09:00 Europe/Berlin weekdays|09:00 UTC mon,tue,wed,thu,fri,sat,sun|daily|weekends|night friday 20:00 6 rounds hard|night off",
		"wordbot-admin set":      "puzzles both|days mon,fri|language de|language en|ping off|champion off|channels add here|channels all|solvers private|own everyone|own admins",
		"wordbot-admin league":   "create A as B|join C as B|as B|invite|leave|stay|remove B",
		"wordbot-admin club":     "start de|end",
	} {
		for line := range strings.SplitSeq(lines, "|") {
			for _, code := range Languages() {
				p := In(code)
				if own := p.InOwn(command, line); p.InEnglish(command, own) != line || p.InEnglish(command, line) != line {
					t.Errorf("%s /%s %s is read as %q, and shown as %q, which is read as %q", code, command, line, p.InEnglish(command, line), own, p.InEnglish(command, own))
				}
			}
		}
	}
}

var englishWords = regexp.MustCompile(`(?:^|\PL)(?:the|and|with|your?|from|words|night|easy|hard|hunt|relay|yesterday|today|month|year|streak|league|weekdays|friday|` +
	`everyday|avoid|using|lines|find|all|off|both|here|everyone|own|channels|days|create|join|leave|stay|cold|cog|hear)(?:$|[^\pL’])`)

func TestNoEnglishIsLeftInAnotherLanguage(t *testing.T) {
	// Commands and the address of a link stay English.
	kept := regexp.MustCompile(`wordbot-admin league|WORDBOT\w*|\S+\.\w\S*`)
	for _, code := range Languages()[1:] {
		p := In(code)
		for _, id := range slices.DeleteFunc(p.IDs(), func(id string) bool { return strings.HasPrefix(id, "example.") || strings.HasSuffix(id, ".names") }) {
			slots := []Slot{Plain("detail", "race")}
			for _, slot := range slotNames.FindAllStringSubmatch(p.entries[id].source, -1) {
				slots = append(slots, Span(slot[1], chat.Plain("1")))
			}
			shown := p.String(id, slots...)
			if strings.HasSuffix(id, ".usage") {
				if shown = p.OwnWords(shown); utf8.RuneCountInString(shown) > 100 {
					t.Errorf("%s %s is over 100 characters: %s", code, id, shown)
				}
			}
			if left := englishWords.FindString(kept.ReplaceAllString(shown, "")); left != "" {
				t.Errorf("%s %s has %q: %s", code, id, left, shown)
			}
		}
	}
}
