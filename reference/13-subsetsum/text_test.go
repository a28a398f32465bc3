package subsetsum_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/13-subsetsum"
	"eightqueens/reference/internal/page"
)

type node struct {
	chosen, rest []int
	total        int
}

func TestTextDrawsTheTree(t *testing.T) {
	const target = 7
	items := []int{1, 3, 4, 6}
	page.Shows(t, "```\n%s```", page.Tree(node{rest: items}, func(n node) (line string, children []node) {
		if line = fmt.Sprint(n.chosen, " = ", n.total); n.total == target {
			line += " solution"
		}
		for i, item := range n.rest {
			if n.total+item <= target {
				children = append(children, node{slices.Concat(n.chosen, []int{item}), n.rest[i+1:], n.total + item})
			}
		}
		return line, children
	}))
	answers := subsetsum.Subsets(items, target)
	assert.Len(t, answers, 2)
	page.Shows(t, "`%v` and the target %v, there are two answers: `%v` and `%v`", items, target, answers[0], answers[1])
}

// within counts the subsets of items that do not overshoot.
func within(items []int, target int) int {
	if target < 0 {
		return 0
	} else if len(items) == 0 {
		return 1
	}
	return within(items[1:], target) + within(items[1:], target-items[0])
}

func TestTextFigures(t *testing.T) {
	var items []int
	total := 0
	for item := 1; item <= 20; item++ {
		items, total = append(items, item), total+item
	}
	page.Shows(t, "have %v subsets. With the target 20, only %v of them do not overshoot, and %v of those",
		within(items, total), within(items, 20), len(subsetsum.Subsets(items, 20)))
	page.Shows(t, "raise the target to %v, which is half", total/2)
	page.Shows(t, "Half: %v of them", within(items, total/2))
	assert.Len(t, subsetsum.Subsets([]int{2, 1, 2, 1}, 3), 1)
}
