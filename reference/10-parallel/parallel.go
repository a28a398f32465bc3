// Package parallel counts queens on several cores at once.
package parallel

import "eightqueens/reference/08-bitmask"

// Count returns the number of solutions on an n by n board. It shares the
// search among goroutines, with at most workers calls of bitmask.Count under
// way at once, and leaves none of them behind. workers is at least 1.
func Count(n, workers int) int {
	jobs, sums := make(chan job), make(chan int)
	for range workers {
		go func() {
			sum := 0
			for j := range jobs {
				sum += j.weight * bitmask.Count(n, j.prefix)
			}
			sums <- sum
		}()
	}
	for _, j := range split(n) {
		jobs <- j
	}
	close(jobs)

	total := 0
	for range workers {
		total += <-sums
	}
	return total
}

// A job is a branch of the tree. Each solution in it stands for weight
// solutions.
type job struct {
	prefix []int
	weight int
}

// split cuts the left half of the tree into branches, two rows down.
func split(n int) []job {
	if n == 1 { // there is no second row
		return []job{{nil, 1}}
	}
	var jobs []job
	for first := range (n + 1) / 2 {
		weight := 2
		if first == n-1-first { // the middle column is its own mirror image
			weight = 1
		}
		for second := range n {
			jobs = append(jobs, job{[]int{first, second}, weight})
		}
	}
	return jobs
}
