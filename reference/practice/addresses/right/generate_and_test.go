// It puts a dot or no dot before each digit, and tests only the finished text.
package addresses

import (
	"strconv"
	"strings"
)

func Restore(digits string) []string {
	var addresses []string
	var decide func(text, rest string)
	decide = func(text, rest string) {
		if rest != "" {
			decide(text+rest[:1], rest[1:])
			decide(text+"."+rest[:1], rest[1:])
		} else if isAddress(text) {
			addresses = append(addresses, text)
		}
	}
	decide("", digits)
	return addresses
}

func isAddress(text string) bool {
	parts := strings.Split(text, ".")
	ok := len(parts) == 4
	for _, part := range parts {
		n, err := strconv.Atoi(part)
		if err != nil || n > 255 || len(part) > 1 && part[0] == '0' {
			ok = false
		}
	}
	return ok
}
