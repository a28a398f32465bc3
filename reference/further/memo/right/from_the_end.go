// Takes the last item first, with text for keys and a loop over the signs.
package memo

import "fmt"

func Ways(items []int, target int) int { return count(items, 0, target, map[string]int{}) }

func count(items []int, sum, target int, known map[string]int) int {
	key := fmt.Sprint(len(items), sum)
	if n, ok := known[key]; ok {
		return n
	}
	n := 0
	if len(items) == 0 && sum == target {
		n = 1
	}
	for _, sign := range []int{-1, 1} {
		if last := len(items) - 1; last >= 0 {
			n += count(items[:last], sum+sign*items[last], target, known)
		}
	}
	known[key] = n
	return n
}
