package source

import (
	"fmt"
	"strings"
)

// ApplyHunks returns src with a change that is written as a line that describes it, and then
// hunks as in a diff, each after a line "@@".
func ApplyHunks(src, change string) (string, error) {
	src = "\n" + src
	for _, hunk := range strings.Split(strings.TrimRight(change, "\n"), "\n@@\n")[1:] {
		before, after := "\n", "\n"
		for line := range strings.SplitSeq(hunk, "\n") {
			text := line[min(1, len(line)):] + "\n"
			if !strings.HasPrefix(line, "+") {
				before += text
			}
			if !strings.HasPrefix(line, "-") {
				after += text
			}
		}
		if n := strings.Count(src, before); n != 1 {
			return "", fmt.Errorf("a hunk has to fit in one place, and this one fits in %d:%s", n, before)
		}
		src = strings.Replace(src, before, after, 1)
	}
	return src[1:], nil
}
