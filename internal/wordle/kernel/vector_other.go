//go:build !(amd64 || arm64) || purego

package kernel

type network struct{ ready bool }

func vectorKernels() []*Kernel { return nil }
