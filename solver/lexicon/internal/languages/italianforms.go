package main

import (
	"regexp"
	"slices"
	"strings"
)

// pronouns are those that join the end of a verb.
var pronouns = strings.Fields(`mi ti si ci vi lo la li le ne gli melo mela meli mele mene telo tela teli tele tene
	selo sela seli sele sene celo cela cene velo vela vene glielo gliela glieli gliele gliene`)

// losesI matches the words whose plural has no i, such as pioggia and traccia.
var losesI = regexp.MustCompile(`[^aeiou][cg]ia$`)

// italianPlurals returns the plurals that a noun or an adjective may have.
func italianPlurals(singular string) []string {
	if len(singular) < len("noce") {
		return nil
	}
	if losesI.MatchString(singular) {
		return []string{strings.TrimSuffix(singular, "ia") + "e"}
	}
	return withEndings(singular, [][]string{
		{"ca", "che"}, {"ga", "ghe"}, {"ista", "isti", "iste"}, {"a", "e"},
		{"co", "chi", "ci"}, {"go", "ghi", "gi"}, {"io", "i"}, {"o", "i"}, {"e", "i"},
	})
}

// italianTenses returns a verb's regular forms, but for those with a short ending, which spell too many names.
func italianTenses(infinitive string) []string {
	if len(infinitive) < len("sedere") {
		return nil
	}
	return withEndings(infinitive, [][]string{
		strings.Fields("are ato ata ati ate avo ava avano iamo erò erà eranno erei erebbe"),
		strings.Fields("ere uto uta uti ute evo eva evano ette ettero erò erà eranno erei erebbe"),
		strings.Fields("ire ito ita iti ite ivo iva ivano isco isce iscono irò irà iranno irei irebbe"),
		strings.Fields("durre ducendo"), strings.Fields("porre ponendo"),
	})
}

// italianVerbForms returns the short infinitive and the gerund, and forms with a pronoun.
func italianVerbForms(infinitive string) []string {
	// A short root plus a pronoun spells too many names.
	const shortestRoot = 4
	if len(infinitive) < len("fare") {
		return nil
	}
	root, vowel := infinitive[:len(infinitive)-3], infinitive[len(infinitive)-3:][:1]
	gerund, command := root+"endo", root+"i"
	if vowel == "a" {
		gerund, command = root+"ando", root+"a"
	}
	short := strings.TrimSuffix(strings.TrimSuffix(infinitive, "re"), "r") + "r"
	hosts := []string{short, gerund, strings.TrimSuffix(root, "i") + "iamo", root + vowel + "te"}
	if len(root) >= shortestRoot {
		hosts = append(hosts, command)
	}
	forms := slices.Clone(hosts)
	for _, host := range hosts {
		for _, pronoun := range pronouns {
			forms = append(forms, host+pronoun)
		}
	}
	return forms
}

// italianAdjectiveForms returns superlatives and adverbs.
func italianAdjectiveForms(p paradigm) []string {
	var forms []string
	for _, plural := range p.forms["MP"] {
		for _, ending := range []string{"ssimo", "ssima", "ssimi", "ssime"} {
			forms = append(forms, plural+ending)
		}
	}
	for _, feminine := range p.forms["FS"] {
		forms = append(forms, feminine+"mente", strings.TrimSuffix(feminine, "e")+"mente")
	}
	return forms
}
