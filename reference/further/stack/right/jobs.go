// Keeps jobs of two kinds, and so takes the arrows from the last to the first.
package stack

import "slices"

func Paths(next [][]int, from, to int) (paths [][]int) {
	type job struct {
		vertex int
		leave  bool
	}
	var path []int
	seen := map[int]bool{}
	for jobs := []job{{from, false}}; len(jobs) > 0; {
		j := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		switch {
		case j.leave:
			delete(seen, j.vertex)
			path = path[:len(path)-1]
		case j.vertex == to:
			paths = append(paths, append(slices.Clone(path), to))
		case !seen[j.vertex]:
			seen[j.vertex] = true
			path = append(path, j.vertex)
			jobs = append(jobs, job{j.vertex, true})
			for _, v := range next[j.vertex] {
				jobs = append(jobs, job{v, false})
			}
		}
	}
	return paths
}
