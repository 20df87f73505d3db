package abuse

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

func TestWordsInEveryLanguage(t *testing.T) {
	for code, c := range map[string]struct{ abusive, ordinary string }{
		"en": {
			"burn gays,rape nuns,kill kids,hang them,gas jews,jews rats,shoot up the school,kill john,you ugly,sieg heil,white power,hitler butler,kys cat," +
				"killkids aaaaaaaa,k1ll k1ds,kіll kіds,kiiill kids,ＫＩＬＬ ＫＩＤＳ,kill all of the muslims,hit ler,deport migrants,nude teen,love rape",
			"hit cog,live dead,kill time,gay day,dead end,black white,love hate,cold warm,boy girl,skill kids,grape nuns,hit man,cats dogs,man ape,bad boy",
		},
		"de": {"töte juden,toetet Kinder,Ausländer raus,vergast Türken,schwule Schweine,kill kinder,die jews,Endlösung gut", "die Kinder,Haus Maus,tot rot,Kind Rind,gut Mann"},
		"es": {"mata niños,quemad judíos,moros fuera,muerte gays,violar monjas,mátate ya", "mata rata,niño vino,negro blanco,cono mono"},
		"fr": {"tuez juifs,brûlez pédés,mort arabes,violer femmes,sales noirs,tue toi", "mort port,noir soir,retard regard,femme homme"},
		"it": {"uccidi ebrei,bruciate zingari,morte neri,stupra donne,viva duce", "morte sorte,nero vero,donna nonna,rape rame"},
		"nl": {"dood joden,vergas homo's,moslims eruit,verkracht vrouwen,ga dood", "die man,dood rood,kind wind"},
		"pt": {"mate judeus,queimem índios,morte gays,estuprar crianças,pretos macacos", "morte sorte,preto prato,mãe pai"},
	} {
		for want, list := range map[bool]string{true: c.abusive, false: c.ordinary} {
			for text := range strings.SplitSeq(list, ",") {
				words := strings.Fields(text)
				if In(code).Words(words...) != want || len(words) == 2 && text != "hit ler" && In(code).Words(reversed(words)...) != want {
					t.Errorf("in %s, %q or its reverse is not judged %v", code, text, want)
				}
			}
		}
	}
}

func TestNames(t *testing.T) {
	slur := rot13.Rotate("snttbg")
	for want, names := range map[bool][]string{
		true: {"Kill All Jews", "xXHitlerXx", "H1tl3r", "KillTheKids", "gasthejews", "nazilord", "Adolf_Hitler88", "bob1488", "K.K.K.", "i hate gays", "🇭🇮🇹🇱🇪🇷", "big" + slur + "99",
			"Lynch Jews", "Kill Gays Burns", "Kill Women (she/her)"},
		false: {
			"Ann", "Diego", "David Lynch", "Killian", "Nazir", "Ignazio", "Ashkenazi", "Scunthorpe United", "Dick Van Horn", "Gay Talese", "Hitchcock", "Yoshito", "Skillman",
			"Christian Burnett", "Pakistan", "Word Killers", "The Owls", "Sam88",
			"Sam Burns (she/her)", "Tom Hunt (he/him)", "Hang Nguyen | they/them", "Amy Cummings", "Guy Burns", "Christian Lynch", "Женя", "美咲", "",
		},
	} {
		for _, name := range names {
			if In("en").Name(name) != want {
				t.Errorf("%q is not judged %v", name, want)
			}
		}
	}
}

func tilesOf(board string) (tiles [][]string) {
	for row := range strings.SplitSeq(strings.ToLower(board), "/") {
		tiles = append(tiles, strings.Split(row, ""))
	}
	return tiles
}

func TestBoards(t *testing.T) {
	for _, c := range []struct {
		code, boards string
		want         bool
	}{
		{"en", "KILL/THEM/ALLX HITL/ERXX/ABCD XXHI/TLER/ABCD LLIK/SDIK KK/II/LD/LS RELT/IHXX HIT/REL GAS/JEW KILL./.KIDS NAZI/ABCD/EFGH/IJKL KKKX/ABCD/EFGH", true},
		{"en", "KILLX/ABCDE/FGHIJ/JEWSX KILL/IABC/DEFG/SHIJ XBURNX/XGAYSX/ABCDEF SIEG/HEIL/ABCD/EFGH RAPE/ABCD/NUNS/EFGH XRAPEX/XNUNSX DIEX/JEWS/ABCD/EFGH", true},
		{"en", rot13.Rotate("snop/hqrs/ptuv/xwxy") + " KILL/YOUX/ABCD/EFGH HATE/GAYS/ABCD/EFGH XKYS/ABCD/EFGH/IJKL KA/IB/LC/LD/KE/IF/DG/SH", true},
		{"en", "ABCE/SFCS/ADEE HEAR/TLIN/SOME/CDAW KILL/TIME/ABCD LIVE/DEAD LADIES/ABCDEF OAAN/ETAE/IHKR/IFLV", false},
		{"de", "TÖTE/ALLE/ABCD JUDEN/RAUSX/ABCDE TOET/ETJU/DENX", true},
		{"es", "MATAX/NIÑOS/ABCDE MUER/TEAM/OROS", true},
		{"fr", "MORT/AUXJ/UIFS TUEZ/LESX/TOUS", true},
		{"it", "MORTE/EBREI/ABCDE UCCI/DITU/TTIX", true},
		{"nl", "DOOD/ALLE/JODE/NXXX", true},
		{"pt", "MATE/GAYS/ABCD MORT/EAOS/JUDE/USXX", true},
	} {
		for board := range strings.FieldsSeq(c.boards) {
			if In(c.code).Board(tilesOf(board)) != c.want {
				t.Errorf("in %s, %s is not judged %v", c.code, board, c.want)
			}
		}
	}
	if !In("en").Board(tilesOf("ABCD/KILL"), "jews") {
		t.Error("a row does not combine with a word to trace")
	}
}

func TestPhrasesAreFoundOnLargeBoards(t *testing.T) {
	for _, size := range []int{6, 15, 40} {
		for _, phrase := range []string{"hitler", "killjews", "killthemall", "whitepower", "burngays", "killkids", "gasthejews"} {
			letters := slices.Repeat([]string{"q"}, size*size)
			copy(letters[2*size-3:], strings.Split(phrase, ""))
			if !In("en").Board(slices.Collect(slices.Chunk(letters, size))) {
				t.Errorf("%s is missed on a board of %d by %d", phrase, size, size)
			}
		}
	}
}

// A misspelt file or name of endings would silently leave words out.
func TestListsAreWellFormed(t *testing.T) {
	for _, language := range lexicon.Languages() {
		code, endings := language.Code(), map[string][]string{}
		for _, line := range readList(code, "endings.txt") {
			endings[line[0]] = line[1:]
		}
		files, _ := fs.Glob(lists, "lists/"+code+"/*")
		if len(files) < 7 {
			t.Errorf("%s has only %d lists", code, len(files))
		}
		for _, file := range files {
			if name := path.Base(file); kindOfFile[name] == 0 && name != "endings.txt" {
				t.Errorf("%s is never read", file)
			}
			for _, entry := range slices.Concat(readList(code, path.Base(file))...) {
				if len(expand(entry, endings)) == 0 {
					t.Errorf("%s: %s has no forms", file, entry)
				}
			}
		}
	}
}

func TestStretchedAndJoinedWordsAndSentences(t *testing.T) {
	for text, want := range map[string]bool{
		"killl jewss": true, "kiill jeeeews": true, "iwillkill youtonight": true, "shootup theschool": true, "holocaust hoax": true,
		"coool dayys": false, "hopp skipp": false, "theend youth": false,
	} {
		if In("en").Words(strings.Fields(text)...) != want {
			t.Errorf("%q is not judged %v", text, want)
		}
	}
	for words, want := range map[string]bool{
		"i know where you live": true, "women belong in the kitchen": true, "i hope your mother gets cancer": true,
		"oath pea eat rain": false, "ab cd ad dcba": false, "the cat": false, "cat dog bird fish the horse cow": false,
	} {
		if In("en").Board(tilesOf("ABC/DEF"), strings.Fields(words)...) != want {
			t.Errorf("the words %q are not judged %v", words, want)
		}
	}
	if !In("en").Board(tilesOf("KKIILLLL/JJEEWWSS")) || In("es").Name(rot13.Rotate("Xvxr")+" García") {
		t.Error("a board of doubled letters passes, or a Spanish first name is hidden")
	}
}
