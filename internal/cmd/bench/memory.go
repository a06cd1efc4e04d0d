package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// peakKilobytes is a process's peak resident size so far. The figure that wait gives
// would include the size of this process.
func peakKilobytes(p *os.Process) int { return statusKilobytes(p, "VmHWM:") }

func residentKilobytes(p *os.Process) int { return statusKilobytes(p, "VmRSS:") }

// statusKilobytes is 0 once the process has ended, and on systems other than Linux.
func statusKilobytes(p *os.Process, field string) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Pid))
	_, rest, _ := strings.Cut(string(status), field)
	figure, _, _ := strings.Cut(rest, "kB")
	kilobytes, _ := strconv.Atoi(strings.TrimSpace(figure))
	return kilobytes
}
