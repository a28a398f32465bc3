package resume_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/06-resume"
)

var fourQueens = [][]int{{1, 3, 0, 2}, {2, 0, 3, 1}}

func TestNext(t *testing.T) {
	s := resume.NewSearch(4)
	first, ok := s.Next()
	require.True(t, ok, "size 4 has a first solution")
	second, ok := s.Next()
	require.True(t, ok, "size 4 has a second solution")
	assert.Equal(t, fourQueens, [][]int{first, second})

	for range 3 {
		_, ok = s.Next()
		assert.False(t, ok, "a finished search stays finished")
	}
}

func TestSolutions(t *testing.T) {
	assert.Equal(t, fourQueens, slices.Collect(resume.Solutions(4)))
}

func TestSolutionsHonoursBreak(t *testing.T) {
	var first []int
	for queens := range resume.Solutions(8) {
		first = queens
		break
	}
	assert.Equal(t, []int{0, 4, 7, 5, 2, 6, 1, 3}, first)
}
