package bound

// Example returns prices for n workers and n jobs, to try a search on. Each is
// base plus a number from 1 to 100, and they are the same on every call.
func Example(n, base int) [][]int {
	prices := make([][]int, n)
	x := 1
	for worker := range prices {
		for range n {
			x = x * 75 % 65537
			prices[worker] = append(prices[worker], base+1+x%100)
		}
	}
	return prices
}
