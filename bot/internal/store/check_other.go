//go:build !unix

package store

import (
	"errors"
	"os"
)

func mayWrite(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return errors.Unwrap(err)
	}
	return file.Close()
}
