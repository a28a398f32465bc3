// Fills a table of every sum, level by level.
package memo

func Ways(items []int, target int) int {
	const zero = 5100
	ways := make([]int, 2*zero+1)
	ways[zero] = 1
	for _, item := range items {
		after := make([]int, len(ways))
		for sum := item; sum+item < len(ways); sum++ {
			after[sum] = ways[sum-item] + ways[sum+item]
		}
		ways = after
	}
	return ways[zero+target]
}
