package abuse

import (
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

//go:embed lists
var lists embed.FS

// kindOfFile names the files of a language's folder, but for endings.txt. Each is optional.
var kindOfFile = map[string]kind{
	"hate.rot13": hate, "rape.rot13": rape | violence, "violence.txt": violence, "insults.rot13": insult, "slights.txt": slight, "groups.txt": group,
	"people.txt": person, "names.txt": firstName, "surnames.txt": surname, "givennames.rot13": givenName,
	"links.txt": link, "idioms.txt": idiom, "falsefriends.txt": falseFriend,
}

// maxObscenity is the length of the longest refused word that is looked for among other letters.
const maxObscenity = 12

func load(language *lexicon.Language) *Judge {
	j := &Judge{lex: language.Lexicon(), terms: trie{{}}, share: letterShares(language.Lexicon())}
	j.addLists("en", 0)
	j.addObscenities(lexicon.English())
	if language.Code() != "en" {
		j.addLists(language.Code(), native)
		j.addObscenities(j.lex)
	}
	return j
}

func (j *Judge) addLists(code string, mark kind) {
	endings := map[string][]string{}
	for _, line := range readList(code, "endings.txt") {
		endings[line[0]] = line[1:]
	}
	for file, k := range kindOfFile {
		for _, entry := range slices.Concat(readList(code, file)...) {
			for _, form := range expand(entry, endings) {
				j.add(form, k|mark)
			}
		}
	}
}

func (j *Judge) addObscenities(from *lexicon.Lexicon) {
	for letters := range maxObscenity {
		for word := range from.OffensiveWords().Words(letters + 1) {
			// A refused word may be an ordinary one in another language, or without its accent.
			if !j.lex.Contains(fold(word)) {
				j.add(word, obscenity)
			}
		}
	}
}

var withoutUmlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

func (j *Judge) add(form string, k kind) {
	j.terms.add(fold(form), k)
	j.terms.add(fold(withoutUmlauts.Replace(form)), k)
}

func readList(code, file string) [][]string {
	lines, err := labelfile.Lines(lists, "lists/"+code+"/"+file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		panic(err) // the files are part of the program
	}
	return lines
}

// expand returns the forms of an entry, with no spaces. A plus joins the words of a phrase.
func expand(entry string, endings map[string][]string) []string {
	forms := []string{""}
	for word := range strings.SplitSeq(entry, "+") {
		forms = joinEach(forms, inflect(word, endings))
	}
	return forms
}

// inflect reads "kill/s/ed" as a word and its endings, and "mat~ar" as a stem and a line of endings.txt, where "-" is no ending.
func inflect(word string, endings map[string][]string) []string {
	if stem, line, named := strings.Cut(word, "~"); named {
		return joinEach([]string{stem}, endings[line])
	}
	parts := strings.Split(word, "/")
	return append(joinEach(parts[:1], parts[1:]), parts[0])
}

func joinEach(starts, ends []string) (joined []string) {
	for _, start := range starts {
		for _, end := range ends {
			joined = append(joined, start+strings.TrimPrefix(end, "-"))
		}
	}
	return joined
}
