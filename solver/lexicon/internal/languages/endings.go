package main

import "strings"

// withEndings applies the first rule that fits a word. A rule is an ending, and then each that may replace it.
func withEndings(word string, rules [][]string) []string {
	for _, rule := range rules {
		if root, found := strings.CutSuffix(word, rule[0]); found {
			var forms []string
			for _, ending := range rule[1:] {
				forms = append(forms, root+ending)
			}
			return forms
		}
	}
	return nil
}
