// A part stays in the list after it has been tried.
package addresses

import (
	"strconv"
	"strings"
)

func Restore(digits string) []string {
	var addresses []string
	var cut func(parts []string, rest string)
	cut = func(parts []string, rest string) {
		if len(parts) == 4 && rest == "" {
			addresses = append(addresses, strings.Join(parts, "."))
			return
		}
		for size := 1; size <= min(3, len(rest)); size++ {
			if n, _ := strconv.Atoi(rest[:size]); n <= 255 && (size == 1 || rest[0] != '0') {
				parts = append(parts, rest[:size])
				cut(parts, rest[size:])
			}
		}
	}
	cut(nil, digits)
	return addresses
}
