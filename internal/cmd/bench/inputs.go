package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// corpus finds a folder of published data.
func corpus(elements ...string) (string, error) {
	root := os.Getenv("DEDUCE_CORPUS")
	if root == "" {
		return "", errors.New("set DEDUCE_CORPUS to the corpus; see docs/testing.md")
	}
	return filepath.Abs(filepath.Join(append([]string{root, "data"}, elements...)...))
}

// peer finds the program that an environment variable names.
func peer(variable, what string) (string, error) {
	path := os.Getenv(variable)
	if path == "" {
		return "", fmt.Errorf("set %s to %s", variable, what)
	}
	return filepath.Abs(path)
}
