// Goes level by level, with a copy of each path, and goes on past the goal.
package stack

func Paths(next [][]int, from, to int) (paths [][]int) {
	for queue := [][]int{{from}}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		last := path[len(path)-1]
		if last == to {
			paths = append(paths, path)
		}
		for _, v := range next[last] {
			if !has(path, v) {
				queue = append(queue, append(append([]int{}, path...), v))
			}
		}
	}
	return paths
}

func has(path []int, v int) bool {
	for _, w := range path {
		if w == v {
			return true
		}
	}
	return false
}
