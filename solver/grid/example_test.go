package grid_test

import (
	"context"
	"fmt"
	"log"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func Example() {
	query, err := grid.Parse(lexicon.English(), "QA/DS quads sass boggle")
	if err != nil {
		log.Fatal(err)
	}
	traces, err := grid.FindAll(context.Background(), query.Board, query.Moves, query.Words)
	if err != nil {
		log.Fatal(err)
	}
	for _, trace := range traces {
		fmt.Println(trace.Word, trace.Found, trace.Path)
	}
	// Output:
	// quads true [{0 0} {0 1} {1 0} {1 1}]
	// sass false []
}
