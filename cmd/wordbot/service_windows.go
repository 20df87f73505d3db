package main

import "errors"

func becomeService(_, _ int, _, _ []string) error { return errors.ErrUnsupported }
