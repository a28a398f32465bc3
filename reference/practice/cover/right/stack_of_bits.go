// Keeps a stack of bit sets, and always covers the highest open item.
package cover

import "math/bits"

func Count(items int, options [][]int) int {
	sets := make([]uint, len(options))
	for i, option := range options {
		for _, item := range option {
			sets[i] |= 1 << item
		}
	}
	count := 0
	for stack := []uint{1<<items - 1}; len(stack) > 0; {
		open := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if open == 0 {
			count++
			continue
		}
		for _, set := range sets {
			if set&^open == 0 && bits.Len(set) == bits.Len(open) {
				stack = append(stack, open&^set)
			}
		}
	}
	return count
}
