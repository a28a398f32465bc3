package page_test

import (
	"fmt"

	"eightqueens/reference/internal/page"
)

func ExampleTree() {
	fmt.Print(page.Tree(3, func(n int) (line string, children []int) {
		if n > 1 {
			children = []int{n - 1, n - 2}
		}
		return fmt.Sprintf("fib(%d)", n), children
	}))
	// Output:
	// fib(3)
	// ├─ fib(2)
	// │  ├─ fib(1)
	// │  └─ fib(0)
	// └─ fib(1)
}
