package main

import "io/fs"

// recipe says how one language's list is made.
type recipe struct {
	read   func(sources fs.FS, v *vocabulary) error
	limits limits
}

// limits says how many of the commonest words may be everyday. Short words go
// further down, since ladders need many and all of them have been labelled.
type limits struct{ short, long int }

var recipes = map[string]recipe{
	"de": {readGerman, limits{short: 22_000, long: 9000}},
	"es": {readSpanish, limits{short: 15_000, long: 7000}},
	"fr": {readFrench, limits{short: 15_000, long: 7000}},
	"it": {readItalian, limits{short: 15_000, long: 7000}},
	"nl": {readDutch, limits{short: 15_000, long: 7000}},
	"pt": {readPortuguese, limits{short: 15_000, long: 7000}},
}
