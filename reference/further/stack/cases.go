package stack

import "math/rand/v2"

//kata:rank 1

func checkSmallGraphs(*rand.Rand) {
	Paths([][]int{{1}, {}}, 0, 1)
	Paths([][]int{{1}, {}}, 1, 0)
	Paths([][]int{{1}, {2}, {}}, 0, 2)
	Paths([][]int{{1, 2}, {2}, {}}, 0, 2)
	Paths([][]int{{}, {0, 2}, {1, 0}}, 2, 0)
	Paths([][]int{{1, 2}, {3}, {3}, {}}, 0, 3)
	Paths([][]int{{1, 2}, {2, 3}, {1, 3}, {}}, 0, 3)
}

// Every graph of three vertices, with arrows from a vertex to itself too.
func checkEveryTinyGraph(*rand.Rand) {
	for arrows := range 1 << 9 {
		next := make([][]int, 3)
		for arrow := range 9 {
			if arrows>>arrow&1 == 1 {
				next[arrow/3] = append(next[arrow/3], arrow%3)
			}
		}
		from := arrows % 3
		Paths(next, from, (from+1+arrows/3%2)%3)
	}
}

func checkLargerGraphs(rng *rand.Rand) {
	for n := 4; n <= 7; n++ {
		Paths(randomGraph(rng, n, n), 1, 2)
	}
	for range 60 {
		n := 5 + rng.IntN(6)
		ends := rng.Perm(n)
		Paths(randomGraph(rng, n, 3), ends[0], ends[1])
	}
}

// A corridor, with a few doors that skip a room, lead back, or lead to a dead end.
func checkLongPaths(rng *rand.Rand) {
	for _, n := range []int{70, 300, 1000} {
		rooms := rng.Perm(n)
		last := n - 2
		next := make([][]int, n)
		for i := range last {
			next[rooms[i]] = []int{rooms[i+1]}
		}
		for i := 5; i+2 < last; i += n / 3 {
			next[rooms[i]] = []int{rooms[i+2], rooms[i-3], rooms[n-1], rooms[i+1]}
		}
		Paths(next, rooms[0], rooms[last])
	}
}

// randomGraph returns one with so many arrows from each vertex, in no order.
func randomGraph(rng *rand.Rand, n, arrows int) [][]int {
	next := make([][]int, n)
	for v := range next {
		next[v] = rng.Perm(n)[:arrows]
	}
	return next
}
