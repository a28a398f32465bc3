// Takes or leaves each option, on copies, and tests the choice only at the end.
package cover

func Count(items int, options [][]int) int {
	return decide(items, options, nil)
}

func decide(items int, rest, chosen [][]int) int {
	if len(rest) > 0 {
		with := append(append([][]int{}, chosen...), rest[0])
		return decide(items, rest[1:], chosen) + decide(items, rest[1:], with)
	}
	times := make([]int, items)
	for _, option := range chosen {
		for _, item := range option {
			times[item]++
		}
	}
	for _, n := range times {
		if n != 1 {
			return 0
		}
	}
	return 1
}
