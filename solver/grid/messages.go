package grid

import "github.com/wordbot/wordbot/solver/internal/command"

var messages command.Table

var tooManyToTrace = messages.Mistake("too_many_to_trace", "That is {count} words to trace, and the limit is {limit}.")
