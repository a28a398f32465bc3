package addresses

import (
	"strconv"
	"strings"
)

// Restore returns every address that three dots can make of digits, each once, in
// any order. An address has four parts from 0 to 255, with no leading zeros.
//
//kata:unordered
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
		for size := 1; size <= len(rest) && isPart(rest[:size]); size++ {
			cut(append(parts, rest[:size]), rest[size:])
		}
	}
	cut(nil, digits)
	return addresses
}

// isPart reports whether digits is the usual way to write a number from 0 to 255.
func isPart(digits string) bool {
	n, err := strconv.Atoi(digits)
	return err == nil && n <= 255 && strconv.Itoa(n) == digits
}
