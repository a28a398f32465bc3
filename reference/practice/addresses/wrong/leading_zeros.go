// It accepts parts such as 00 and 01.
package addresses

import (
	"strconv"
	"strings"
)

func Restore(digits string) []string {
	var addresses []string
	var cut func(parts []string, rest string)
	cut = func(parts []string, rest string) {
		if len(parts) == 4 {
			if rest == "" {
				addresses = append(addresses, strings.Join(parts, "."))
			}
			return
		}
		for size := 1; size <= min(3, len(rest)); size++ {
			if n, _ := strconv.Atoi(rest[:size]); n <= 255 {
				cut(append(parts, rest[:size]), rest[size:])
			}
		}
	}
	cut(nil, digits)
	return addresses
}
