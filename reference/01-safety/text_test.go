package safety_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/01-safety"
	"eightqueens/reference/internal/page"
	"eightqueens/tools/board"
)

func TestTextDrawsTheAttackedSquares(t *testing.T) {
	for row := range 4 {
		line := fmt.Sprint(row)
		for col := range 4 {
			switch {
			case row == 1 && col == 1:
				line += " Q"
			case safety.Attacks(1, 1, row, col):
				line += " x"
			default:
				line += " ."
			}
		}
		page.Shows(t, "%s", line)
	}
}

func TestTextAnswersItsQuestion(t *testing.T) {
	queens := []int{0, 2, 1, 1}
	page.Shows(t, "`queens` is `%#v`", queens)
	assert.True(t, safety.Safe(queens, 1))
	attacker, _ := board.Attacker(queens, 2)
	page.Shows(t, "Row 2 is not: %s", board.Attack(attacker, board.Square{Row: 2, Col: queens[2]}))
}
