package grid_test

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// pastedBoards maps the plain text of a query to the ways in which its board is pasted.
func pastedBoards() map[string][]string {
	return map[string][]string{
		".pi./neat/.rs. find pear": {
			"-PI-/NEAT/-RS- pear", "#PI#\nNEAT\n#RS#\n\npear", "_PI_/NEAT/_RS_ find pear", "■PI■ NEAT ■RS■ find pear",
			". P I ./N E A T/. R S . pear", "- P I -\nN E A T\n- R S -\n\npear", "# P I #\nN E A T\n# R S #\npear",
			"_ P I _\nN E A T\n_ R S _ find pear", "  P I\nN E A T\n  R S\n\npear", "\n    P I  \r\n  N E A T\r\n    R S pear",
			"```\n   P  I\nN  E  A  T\n   R  S\n```\npear", ",P,I,\nN,E,A,T\n,R,S,\npear", ",P,I,/N,E,A,T/,R,S, find pear",
			";P;I;\r\nN;E;A;T\r\n;R;S;\r\n;;;\r\npear;;;", "\tP\tI\t\nN\tE\tA\tT\n\tR\tS\t\n\npear", "\tP\tI\nN\tE\tA\tT\n\tR\tS find pear",
			"P\tI\t\nN\tE\tA\tT\n\tR\tS\npear", "\tP\tI\t N\tE\tA\tT \tR\tS\t find pear", `"","P","I",""` + "\n" + `"N","E","A","T"` + "\n" + `"","R","S","" pear`,
			"|   | P | I |   |\n|---|---|---|---|\n| N | E | A | T |\n|   | R | S |   |\npear",
			"+---------+\n|   P I   |\n| N E A T |\n|   R S   |\n+---------+\npear", `[".PI.","NEAT",".RS."] pear`,
			`[["","P","I",""],["N","E","A","T"],[null,"R","S"," "]] pear`, "⬛🇵🇮⬛/🇳🇪🇦🇹/⬜🇷🇸⬜ pear", "*.PI./NEAT/.RS. find pear*",
		},
		"pin/e.a/rst": {"P I N\nE   A\nR S T", "P,I,N\nE,,A\nR,S,T", "P\tI\tN\nE\t\tA\nR\tS\tT", "| P | I | N |\n| E | - | A |\n| R | S | T |"},
		"cats/oren/wide find cow": {
			"C;A;T;S/O;R;E;N/W;I;D;E cow", "C A T S  O R E N  W I D E find cow", "CATS-OREN-WIDE cow", "[CATS]\n[OREN]\n[WIDE]\nfind cow", "(CATS)(OREN)(WIDE) cow",
			"C:A:T:S O:R:E:N W:I:D:E find cow", "> CATS\n> OREN\n> WIDE\n\ncow", "find cow in CATS/OREN/WIDE", "Row 1: CATS\nRow 2: OREN\nRow 3: WIDE\n\ncow",
			"******\n*CATS*\n*OREN*\n*WIDE*\n******\ncow", "######\n#CATS#\n#OREN#\n#WIDE#\n######\ncow", "======\n CATS\n OREN\n WIDE\n======\ncow",
			"    1 2 3 4\n  1 C A T S\n  2 O R E N\n  3 W I D E\nfind cow", "1 2 3 4 1 C A T S 2 O R E N 3 W I D E find cow",
			"  A B C D\n1 C A T S\n2 O R E N\n3 W I D E\ncow", "  1 2 3 4\nA C A T S\nB O R E N\nC W I D E\ncow", ",A,B,C,D\n1,C,A,T,S\n2,O,R,E,N\n3,W,I,D,E\n\ncow",
			"C A T S - O R E N - W I D E find cow", "1. CATS 2. OREN 3. WIDE find cow", "3 x 4: CATSORENWIDE cow", "CATS\nOREN\nWIDE\n\nPalabras\ncow",
			"[\"CATS\", # top\n \"OREN\", # middle\n \"WIDE\"]\ncow", `[list("CATS"), list("OREN"), list("WIDE")] cow`,
			"words = [\"cow\"]\ngrid = [\"CATS\",\"OREN\",\"WIDE\"]", `{"words": ["cow"], "board": ["CATS", "OREN", "WIDE"]}`, "C;A;T;S;;Words\nO;R;E;N;;COW\nW;I;D;E;;",
		},
		"abce/sfcs/adee find abcb":     {"ABCE\nSFCS\nADEE abcb", "ABCE, SFCS, ADEE abcb"},
		"cats/oren/wide":               {"C A T S   Words\nO R E N\nW I D E"},
		"cats/oren/wide/bulk diagonal": {"boggle CATS OREN WIDE BULK", "diagonal:\nCATS\nOREN\nWIDE\nBULK", "CATS-OREN-WIDE-BULK boggle"},
		"cowsx/hentq/pigab find cow hen": {
			"C O W S X     COW\nH E N T Q     HEN\nP I G A B", "C,O,W,S,X,COW\nH,E,N,T,Q,HEN\nP,I,G,A,B", "COW,C,O,W,S,X\nHEN,H,E,N,T,Q\n,P,I,G,A,B", "COWSX\nHENTQ\nPIGAB\nA. COW\nB. HEN",
		},
		"pi./.../nea":    {"PI-\n---\nNEA", "PI./…/NEA", "P,I,\n,,\nN,E,A"},
		"p?n/eat find a": {"P*N/EAT a", "P ? N / E A T find a", "P * N\nE A T\n\n*a*", "*P*N/EAT a*", "**P?N/EAT** a", "P❓N/EAT a", "P:question:N/EAT a"},
		"?in/eat/rs?":    {"*IN/EAT/RS*", "* I N\nE A T\nR S *", "*IN\nEAT\nRS*", "*IN EAT RS*"},
		"?in/eat":        {"*IN/EAT", "* I N/E A T"},
		"[th]ea/r[in]s/tp[er]": {
			"Th E A/R In S/T P Er", "Th E A\nR In S\nT P Er", "Th,E,A\nR,In,S\nT,P,Er", "Th E A, R In S, T P Er", "Th\tE\tA\nR\tIn\tS\nT\tP\tEr",
			"| Th | E | A |\n|:-:|:-:|:-:|\n| R | In | S |\n| T | P | Er |",
		},
		"[th]e/an find than an":    {"TH E/A N than an", "th e\na n\nthan an", "Th E/A N find than an"},
		"[th]e/an find an":         {"Th E/A N an", "Th E\nA N\nan"},
		"pins/e[qu]ta/rstu":        {"PINS/EQuTA/RSTU", "pins/equta/rstu", "PINS\nEQUTA\nRSTU", `["PINS","EQuTA","RSTU"]`},
		"[qu]ins/eatr find quin":   {"QuINS/EATR Quin", "QuINS EATR find QuIN"},
		"rsta/eino/lpdm find quit": {"rsta/eino/lpdm Quit"},
		"rsta/eino find quiet":     {"rsta eino quiet"},
		"pin/eat find pie": {
			"* PIN\n* EAT\nfind pie", "1. PIN\n2. EAT pie", "2 3\nPIN\nEAT\npie", "3 2\r\nP I N\r\nE A T\r\n\r\npie", "2x3\nP,I,N\nE,A,T find pie", "2 3 P I N E A T pie", "2×3 pineat find pie",
			"| P | I | N |\n| --- | :-- | --: |\n| E | A | T |\npie", "| | | |\n|-|-|-|\n|P|I|N|\n|E|A|T| pie", "P | I | N\n--|---|--\nE | A | T\n\npie",
			"| P | I | N | |---|---|---| | E | A | T | pie", "+---+---+---+ | P | I | N | +===+===+===+ | E | A | T | +---+---+---+ pie",
			"┌───┬───┬───┐\n│ P │ I │ N │\n├───┼───┼───┤\n│ E │ A │ T │\n└───┴───┴───┘ pie", "╔═══╗\n║PIN║\n║EAT║\n╚═══╝\npie",
			"-------\nP I N\nE A T\n-------\npie", "PIN\nEAT\n--------\npie",
			"{{'p','i','n'},{'e','a','t'}} pie", `char[][] board = {{'p','i','n'}, {'e','a','t'}}; String word = "pie";`,
			"vector<vector<char>> g = {\n  {'p','i','n'},\n  {'e','a','t'},\n};\npie", `new char[][]{{'p','i','n'},{'e','a','t'}} pie`,
			"```java\nchar b[2][3] = {{'p','i','n'},{'e','a','t'}};\n```\npie", `String[] rows = {"pin", "eat"}; pie`, `[][]byte{{'p','i','n'},{'e','a','t'}} pie`,
			`Input: board = [["p","i","n"],["e","a","t"]], word = "pie"`, "Board: pin/eat\nWord: pie",
			"🇵\u200b🇮\u200b🇳\n🇪\u200b🇦\u200b🇹\n\npie", "🅿\ufe0f ℹ\ufe0f 🇳/🇪 🅰\ufe0f Ⓣ pie", ":parking::flag-in:/:regional_indicator_e::a::alphabet-white-t: pie",
			":regional_indicator_p: :regional_indicator_i: :regional_indicator_n:\n:alphabet-yellow-e: :a: :regional_indicator_t:\npie",
		},
		"??/?? find ab":                           {"**/** ab"},
		"[th][he][in]/[er][an][qu]/abc":           {"Th He In Er An Qu A B C"},
		"pi/ne find a":                            {"```\nP I\nN E\n``` a"},
		"pi/ne":                                   {"2\nPI\nNE", "2 2\nP I\nN E"},
		"pin/eat/rsx find a":                      {"3 3 PINEATRSX a", "3\nP I N E A T R S X\nfind a"},
		"pin/eat min 4":                           {"pin/eat 4 letters", "min 4 pin/eat", "pin\neat\n4+ letters", "pin/eat MIN 4 letters", "pin/eat at least 4 letters"},
		"pin/eat find count everyday":             {"pin/eat count everyday"},
		"pin/eat find pie lines +count":           {"pin/eat +count pie lines", "pin/eat pie +COUNT lines", "pin\neat\n\n- pie\nlines +count"},
		"pin/eat diagonal min 2 +everyday +count": {"pin/eat +everyday 2 letters boggle +count"},
	}
}

// pastedBanks is pastedBoards for the words to find.
func pastedBanks() map[string][]string {
	const rows, spaced = "owlsx\nbatqz\nelkjv", "O W L S X\nB A T Q Z\nE L K J V"
	return map[string][]string{
		"owlsx/batqz/elkjv find owl bat lines": {
			rows + "\n\nOWL\nBAT lines", rows + "\n\n\nOWL\n\nBAT\nlines", rows + " lines\n\nOWL, BAT", spaced + "\nOWL\nBAT\nlines",
			rows + "\nFind these words:\nOWL\nBAT lines", rows + "\n\n**Word bank:** OWL, BAT lines", rows + "\n\nWORDS\nOWL\nBAT lines",
			rows + "\nWords to find\n\nOWL   BAT lines", rows + "\nWörter: OWL, BAT lines", rows + "\n\nBirds: OWL\nMammals: BAT lines",
			rows + "\n1. owl\n2. bat lines", rows + "\n\n1) owl  2) bat lines", rows + "\n\n1 owl\n2 bat lines", rows + "\n\na) owl\nb) bat lines", rows + "\n\n1: owl\n2: bat lines", rows + "\n2\nowl\nbat lines",
			rows + "\n- owl\n- bat lines", rows + "\n\n* owl\n* bat lines", spaced + "\n\n• owl\n• bat lines", rows + "\n\nfind owl bat lines",
			rows + " find\n1.owl\n2.bat lines", "owlsx batqz elkjv  Find these words: OWL, BAT lines", "owlsx/batqz/elkjv 1. owl 2. bat lines",
			"owlsx\n\nbatqz\n\nelkjv\n\n\nowl\nbat lines", "owlsx/batqz/elkjv\n\nowl\nbat lines", `["owlsx","batqz","elkjv"]` + "\nWords: owl, bat lines",
			"OWL,BAT\n" + rows + " lines", "OWL\nBAT\n\n" + rows + "\nlines", "OWL\nBAT\n" + spaced + " lines", "Words: OWL, BAT\n" + rows + " lines",
			"Words:\nOWL\nBAT\n" + rows + " lines", "1. owl\n2. bat\n" + rows + " lines", "OWL, BAT\nowlsx/batqz/elkjv lines",
			"Word list:\nOWL\nBAT\n\nGrid:\n" + rows + " lines", "Find the words in this grid:\n" + rows + "\n\nOWL\nBAT lines",
		},
		"owlsx/batqz/elkjv find seaowl tshirt dont": {
			rows + "\n\nSEA OWL\nT-SHIRT\nDON'T", rows + ` find "SEA OWL" T-SHIRT DON’T`, rows + "\n\n1. Sea owl 2. T-shirt 3. Don't",
			rows + "\nWords: “sea owl”, t-shirt, don't.", rows + "\n\nSEA OWL    T-SHIRT\nDON'T",
		},
		"hotdog/seaowl find hotdog seaowl":  {"hotdog/seaowl find hot dog, sea owl", "hotdog\nseaowl\n\nhot dog\nsea owl", "hotdog/seaowl find hot dog; sea owl"},
		"hotdog/seaowl find hot dog":        {"hotdog/seaowl find hot dog,", "hotdog/seaowl find hot - dog", `"hotdog/seaowl find hot dog"`, `hotdog/seaowl "hot, dog"`},
		"hotdog/seaowl find hotdog":         {"hotdog\nseaowl\n\n- hot dog", "hotdog/seaowl 1. hot dog"},
		"hotdog/seaowl find hotlines":       {`hotdog/seaowl find "hot lines"`},
		"hotdog/seaowl find hot dog sea ox": {"hotdog\nseaowl\n\nhot\tdog\nsea\tox", "hotdog\nseaowl\n\nhot  dog\nsea  ox"},
	}
}

func TestParseWhatPeoplePaste(t *testing.T) {
	for _, table := range []map[string][]string{pastedBoards(), pastedBanks()} {
		for want, texts := range table {
			for _, text := range append(texts, want) {
				if q, err := grid.Parse(lexicon.English(), text); err != nil || q.String() != want || q.PassedOver {
					t.Errorf("%q: got %q, %v, want %q", text, q, err, want)
				}
			}
		}
	}
}

func TestParsePassesOverTitlesCluesAndRemarks(t *testing.T) {
	const rows, bank = "OWLSX\nBATQZ\nELKJV", "\n\nWords: owl, bat"
	for _, text := range []string{
		"Night animals\n" + rows + bank, "Zoo\n" + rows + bank, "FARMS\n" + strings.ToLower(rows) + bank, "Farms\n" + rows + bank, "FARMS\n\n" + rows + bank, "Dark Wood\n\n" + rows + bank,
		"Puzzle 12: after dark!\n" + rows + bank, "Can you find them all?\n\n" + rows + bank, "Night\n=====\nby Ann\n\n" + rows + bank,
		"cat/ore/wid: " + strings.ReplaceAll(rows, "\n", "/") + " owl bat", rows + "\n\nOWL: it hoots\nBAT: it flies", rows + bank + "\n\nAnswer Key: OWL E @ (1, 1)", rows + bank + "\nHave fun and good luck",
		"Night animals\n\n" + rows + "\n\nowl\nbat", "# Night\nO W L S X\nB A T Q Z\nE L K J V\n- owl\n- bat", "Night animals\nOWLSX/BATQZ/ELKJV" + bank,
	} {
		if q, err := grid.Parse(lexicon.English(), text); err != nil || q.String() != "owlsx/batqz/elkjv find owl bat" || !q.PassedOver {
			t.Errorf("%q: got %q, %v", text, q, err)
		}
	}
}

func TestLongestWordIsRefused(t *testing.T) {
	for _, limit := range []string{"max 4 letters", "at most 4 letters", "up to 4 letters"} {
		_, err := grid.Parse(lexicon.English(), "pin/eat "+limit)
		if err == nil || !strings.Contains(err.Error(), "only the shortest word") {
			t.Errorf("%s: got %v", limit, err)
		}
	}
}
