package safety_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/lessons/01-safety"
)

func TestAttacks(t *testing.T) {
	assert.True(t, safety.Attacks(2, 0, 2, 3), "(2,0) and (2,3) share a row")
	assert.True(t, safety.Attacks(0, 1, 3, 1), "(0,1) and (3,1) share a column")
	assert.True(t, safety.Attacks(1, 1, 3, 3), `(1,1) and (3,3) share a \ diagonal`)
	assert.True(t, safety.Attacks(0, 2, 2, 0), "(0,2) and (2,0) share a / diagonal")
	assert.True(t, safety.Attacks(2, 0, 0, 2), "the order of the squares does not matter")
	assert.False(t, safety.Attacks(0, 0, 2, 1), "(0,0) and (2,1) share no line")
}

func TestSafe(t *testing.T) {
	assert.True(t, safety.Safe([]int{0}, 0), "the first queen is always safe")
	assert.True(t, safety.Safe([]int{1, 3, 0, 2}, 3), "no queen above attacks (3,2)")
	assert.False(t, safety.Safe([]int{1, 3, 0, 1}, 3), "(0,1) attacks (3,1)")
}

func TestSafeLooksOnlyAbove(t *testing.T) {
	queens := []int{0, 2, 1, 1}
	assert.True(t, safety.Safe(queens, 1), "the rows after row 1 do not count")
	assert.False(t, safety.Safe(queens, 2), "(1,2) attacks (2,1)")
}
