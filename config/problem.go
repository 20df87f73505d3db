package config

import (
	"errors"
	"slices"
)

// Problem is one thing wrong with the settings.
type Problem struct {
	// Subject is a variable's name, or a place in the .env file.
	Subject string
	// Detail continues a sentence that starts with Subject.
	Detail string
	Remedy string
	// Warning marks something that was skipped and need not stop the program.
	Warning bool
	// AboutAll marks a file of settings that is not text, since any variable may be in it.
	AboutAll bool
}

func (p Problem) String() string { return p.Subject + " " + p.Detail + ". " + p.Remedy }

// Problems is all that is wrong with the settings.
type Problems []Problem

// Err joins the problems that are not warnings, a line each. It is nil if there
// are none.
func (ps Problems) Err() error {
	var errs []error
	for _, p := range ps {
		if !p.Warning {
			errs = append(errs, errors.New(p.String()))
		}
	}
	return errors.Join(errs...)
}

// About keeps the problems of some variables, for a command that uses no others.
func (ps Problems) About(variables ...string) Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !p.AboutAll && !slices.Contains(variables, p.Subject) })
}

// checker gathers problems, so that all are reported at once.
type checker struct{ problems Problems }

func (c *checker) fail(subject, detail, remedy string) {
	c.problems = append(c.problems, Problem{Subject: subject, Detail: detail, Remedy: remedy})
}

func (c *checker) warn(subject, detail, remedy string) {
	c.problems = append(c.problems, Problem{Subject: subject, Detail: detail, Remedy: remedy, Warning: true})
}
