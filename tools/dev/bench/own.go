package main

import (
	"fmt"
	"os"
)

const hanoi = `func hanoi(n int, from, to, via string) int {
	if n == 0 {
		return 0
	}
	return hanoi(n-1, from, via, to) + 1 + hanoi(n-1, via, to, from)
}`

// orderings makes 9,864,101 calls for ten items, and no two are alike.
const orderings = `func orderings(items []int, k int) (total int) {
	if k == len(items) {
		return 1
	}
	for i := k; i < len(items); i++ {
		items[k], items[i] = items[i], items[k]
		total += orderings(items, k+1)
		items[k], items[i] = items[i], items[k]
	}
	return total
}`

// own times the profile and the replay of long searches.
func (b bench) own() error {
	if err := os.WriteFile(b.path("workspace", "long.go"), []byte(hanoi+"\n"+orderings), 0o644); err != nil {
		return err
	}
	kata := func(verb, call string) func() (float64, error) {
		return func() (float64, error) { return timed(b.command(b.kata, verb, "long.go", "--call", call)) }
	}
	times, err := medians(3, kata("profile", "orderings([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 0)"), kata("replay", `hanoi(22, "a", "b", "c")`))
	if err != nil {
		return err
	}
	fmt.Printf("\n%-34s %6.2fs\n%-34s %6.2fs\n", "a profile of ten million calls", times[0], "a replay of eight million calls", times[1])
	return nil
}
