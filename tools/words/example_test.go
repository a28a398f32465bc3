package words_test

import (
	"fmt"

	"eightqueens/tools/words"
)

func ExampleCount() {
	fmt.Printf("found %s, want %s.\n", words.Count(1, "board"), words.Number(2680))
	// Output: found 1 board, want 2,680.
}
