// Three loops place the three dots, and the parts are tested afterwards.
package addresses

func Restore(digits string) []string {
	addresses := []string{}
	for i := 1; i < len(digits); i++ {
		for j := i + 1; j < len(digits); j++ {
			for k := j + 1; k < len(digits); k++ {
				a, b, c, d := digits[:i], digits[i:j], digits[j:k], digits[k:]
				if isPart(a) && isPart(b) && isPart(c) && isPart(d) {
					addresses = append(addresses, a+"."+b+"."+c+"."+d)
				}
			}
		}
	}
	return addresses
}

func isPart(s string) bool {
	return len(s) == 1 || s[0] != '0' && (len(s) == 2 || len(s) == 3 && s <= "255")
}
