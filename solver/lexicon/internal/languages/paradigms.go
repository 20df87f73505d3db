package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// paradigm is a base form's inflections, each under the last key that leads to it.
type paradigm struct {
	lemma string
	forms map[string][]string
}

func (p paradigm) all() []string {
	return append(slices.Concat(slices.Collect(maps.Values(p.forms))...), p.lemma)
}

// readParadigms reads one of the npm packages of nouns, verbs or adjectives.
func readParadigms(sources fs.FS, language, part string) ([]paradigm, error) {
	name := language + "-" + part + "-dict/dist/" + part + ".json"
	data, err := fs.ReadFile(sources, name)
	if err != nil {
		return nil, err
	}
	paradigms, err := parseParadigms(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return paradigms, nil
}

func parseParadigms(data []byte) ([]paradigm, error) {
	var tables map[string]any // how deep the forms lie differs by package
	if err := json.Unmarshal(data, &tables); err != nil {
		return nil, err
	}
	var paradigms []paradigm
	for _, lemma := range slices.Sorted(maps.Keys(tables)) {
		p := paradigm{lemma, map[string][]string{}}
		p.collect("", tables[lemma])
		paradigms = append(paradigms, p)
	}
	return paradigms, nil
}

func (p paradigm) collect(key string, value any) {
	const gender, participles = "G", "PA2"
	switch value := value.(type) {
	case string:
		if key != gender {
			p.forms[key] = append(p.forms[key], value)
		}
	case map[string]any:
		for inner, item := range value {
			p.collect(inner, item)
		}
	case []any:
		// A separable verb comes as ["kommt", "an"], and is one word at the end of a clause.
		if len(value) == 2 && key != participles {
			p.collect(key, fmt.Sprint(value[1])+fmt.Sprint(value[0]))
			return
		}
		for _, item := range value {
			p.collect(key, item)
		}
	}
}
