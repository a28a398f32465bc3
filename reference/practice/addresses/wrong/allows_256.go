// Its limit for a part is one too high.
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
			if n, _ := strconv.Atoi(rest[:size]); n <= 256 && (size == 1 || rest[0] != '0') {
				cut(append(parts, rest[:size]), rest[size:])
			}
		}
	}
	cut(nil, digits)
	return addresses
}
