package kernel

import "syscall"

// preferHugePages is only advice: the memory works the same if it is refused.
func preferHugePages(b []byte) { _ = syscall.Madvise(b, syscall.MADV_HUGEPAGE) }
