// Command gen makes the embedded word lists and the prior. It needs npm, and Debian 12's
// apt-get and dpkg-deb. It runs none of the packages' code, and checks each package
// against a pinned digest.
package main

import (
	"log"
	"os"
	"strings"
)

func main() {
	if err := generateLists("data"); err != nil {
		log.Fatal(err)
	}
	if err := generatePrior("data", "../weights/data"); err != nil {
		log.Fatal(err)
	}
}

func writeLines(path string, lines []string) error {
	return os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}
