package permutations_test

import (
	"fmt"
	"slices"
	"testing"

	"eightqueens/reference/12-permutations"
	"eightqueens/reference/internal/page"
)

// A node is a position of the search that treats every item as its own choice.
type node struct {
	placed, rest []int
	again        bool
}

func (n node) children() (children []node) {
	for i, item := range n.rest {
		children = append(children, node{slices.Concat(n.placed, []int{item}), slices.Concat(n.rest[:i], n.rest[i+1:]), slices.Contains(n.rest[:i], item)})
	}
	return children
}

// levels counts the nodes on each level of the tree, and then in all.
func levels(items []int, prune bool) (counts []int, total int) {
	for level := []node{{rest: items}}; len(level) > 0; {
		counts, total = append(counts, len(level)), total+len(level)
		var next []node
		for _, n := range level {
			next = append(next, n.children()...)
		}
		level = slices.DeleteFunc(next, func(n node) bool { return prune && n.again })
	}
	return counts, total
}

func TestTextDrawsTheTree(t *testing.T) {
	page.Shows(t, "```\n%s```", page.Tree(node{rest: []int{1, 1, 2}}, func(n node) (string, []node) {
		if n.again {
			return fmt.Sprint(n.placed, " again"), n.children()
		}
		return fmt.Sprint(n.placed), n.children()
	}))
}

func TestTextFigures(t *testing.T) {
	distinct := func(items ...int) int { return len(permutations.Permutations(items)) }
	page.Shows(t, "Three different items have %v of them", distinct(1, 2, 3))
	counts, _ := levels([]int{1, 1, 2}, false)
	page.Shows(t, "It reaches %v orderings, but only %v are distinct", counts[3], distinct(1, 1, 2))
	page.Shows(t, "build %v orderings to keep %v.", 10*9*8*7*6*5*4*3*2, distinct(1, 1, 1, 1, 1, 1, 1, 1, 1, 2))
	page.Shows(t, "never more than %v orderings", distinct(1, 2, 3, 4, 5, 6))

	_, whole := levels([]int{1, 1, 2, 2}, false)
	page.Shows(t, "the whole tree has %v nodes", whole)
	counts, pruned := levels([]int{1, 1, 2, 2}, true)
	page.Shows(t, "%v nodes are left: %v, %v, %v, %v and %v on the five levels. The last %v are",
		pruned, counts[0], counts[1], counts[2], counts[3], counts[4], distinct(1, 1, 2, 2))
}
