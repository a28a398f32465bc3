// Comes to each place in the string only a few times.
package addresses

import (
	"strconv"
	"strings"
)

const most = 10

func Restore(digits string) []string {
	var addresses []string
	tries := map[int]int{}
	var cut func(parts []string, rest string)
	cut = func(parts []string, rest string) {
		tries[len(rest)]++
		if tries[len(rest)] > most {
			return
		}
		if len(parts) == 4 {
			if rest == "" {
				addresses = append(addresses, strings.Join(parts, "."))
			}
			return
		}
		for size := 1; size <= len(rest) && isPart(rest[:size]); size++ {
			cut(append(parts, rest[:size]), rest[size:])
		}
	}
	cut(nil, digits)
	return addresses
}

func isPart(digits string) bool {
	n, err := strconv.Atoi(digits)
	return err == nil && n <= 255 && strconv.Itoa(n) == digits
}
