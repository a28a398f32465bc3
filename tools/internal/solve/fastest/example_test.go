package fastest_test

import (
	"context"
	"fmt"
	"runtime"

	"eightqueens/tools/internal/solve/fastest"
)

func ExampleCount() {
	fmt.Println(fastest.Count(context.Background(), 12, runtime.GOMAXPROCS(0), nil))
	// Output: 14200 <nil>
}
