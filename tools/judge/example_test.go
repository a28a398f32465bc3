package judge_test

import (
	"context"
	"fmt"

	"github.com/stretchr/testify/require"

	safety "eightqueens/reference/01-safety"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/judge"
)

func Example() {
	suite := judge.Suite{{
		Name: "both diagonals", Points: 10,
		Test: func(t *judge.T) {
			attacks := judge.Bind(t, safety.Attacks) // the learner's, typed like the reference's
			require.True(t, attacks(0, 0, 1, 1), "returned false, want true.")
			require.True(t, attacks(0, 1, 1, 0), "returned false, want true.")
		},
		Rules: []judge.Rule{{
			Mistake: "one-diagonal", Advice: "Diagonals slant both ways.",
			Fits: func(t *judge.T) bool { return judge.Bind(t, safety.Attacks)(0, 0, 2, 2) },
		}},
	}}

	// kata does the rest.
	const work = `package safety
		func Attacks(r1, c1, r2, c2 int) bool { return r1-r2 == c1-c2 }
		func Safe([]int, int) bool { return true }`
	ctx, lesson := context.Background(), course.Lessons()[0]
	program := must(must(build.Open(ctx, func() {})).Build(ctx, build.Spec{Exercise: lesson, Files: lesson.Files([]byte(work))}))
	defer program.Close()
	verdict := must(suite.Run(ctx, program, 1))[0]
	fmt.Println(verdict.Status, verdict.Mistake)
	fmt.Println(verdict.Message)
	// Output:
	// fail one-diagonal
	// Attacks(0, 1, 1, 0) returned false, want true.
	//
	// Diagonals slant both ways.
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
