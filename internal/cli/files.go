package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// open opens a file, or standard input for "-". It also returns a name for messages.
func (a *app) open(path string) (io.ReadCloser, string, error) {
	if path == "-" {
		if a.stdinTaken {
			return nil, "", errors.New("standard input can be read only once")
		}
		a.stdinTaken = true
		return io.NopCloser(a.stdin), "standard input", nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, "", fmt.Errorf("%s: a folder, not a file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, "", fileError(path, err)
	}
	return f, path, nil
}

// fileError names the user's path once, and no temporary one.
func fileError(path string, err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return fmt.Errorf("%s: %w", path, err)
}

// checkWritable fails early if writeWhole is sure to fail after a long search.
func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s: a folder, not a file", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	f, _, err := createBeside(path)
	if err != nil {
		return fileError(path, err)
	}
	return errors.Join(f.Close(), os.Remove(f.Name()))
}

// createBeside makes a temporary file next to what the path leads to.
func createBeside(path string) (f *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	name := filepath.Join(filepath.Dir(target), fmt.Sprintf(".deduce-%016x.tmp", rand.Uint64()))
	f, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return f, target, err
}

// writeWhole replaces a file with the data, or leaves it as it was.
func writeWhole(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		err = os.WriteFile(path, data, 0o666) // a device or a pipe cannot be replaced
	} else {
		err = replace(path, data, old)
	}
	if err != nil {
		return fileError(path, err)
	}
	return nil
}

func replace(path string, data []byte, old fs.FileInfo) error {
	f, target, err := createBeside(path)
	if err != nil {
		return err
	}
	if _, err = f.Write(data); err == nil && old != nil {
		err = f.Chmod(old.Mode().Perm())
	}
	if err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(f.Name(), target)
	}
	if err != nil {
		_ = os.Remove(f.Name())
	}
	return err
}
