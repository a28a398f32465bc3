// Results are returned upward, and each number from 255 to 0 is tried as a part.
package addresses

import (
	"strconv"
	"strings"
)

func Restore(digits string) []string {
	return endings(digits, 4)
}

func endings(digits string, parts int) []string {
	var found []string
	for n := 255; n >= 0; n-- {
		part := strconv.Itoa(n)
		rest, ok := strings.CutPrefix(digits, part)
		switch {
		case ok && parts > 1:
			for _, ending := range endings(rest, parts-1) {
				found = append(found, part+"."+ending)
			}
		case ok && rest == "":
			found = append(found, part)
		}
	}
	return found
}
