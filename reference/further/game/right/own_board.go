// Uses nothing that is given. It has two sides, marks and unmarks a board, and goes from the last square.
package game

import "strings"

var lines = [][4]int{
	{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15}, {0, 4, 8, 12},
	{1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15}, {0, 5, 10, 15}, {3, 6, 9, 12},
}

func Value(board []string) int { return play([]byte(strings.Join(board, "")), 'X', -100, 100) }

func play(b []byte, mark byte, alpha, beta int) int {
	for _, l := range lines {
		if m := b[l[0]]; m != '.' && m == b[l[1]] && m == b[l[2]] && m == b[l[3]] {
			if m == 'X' {
				return 1
			}
			return -1
		}
	}
	moved := false
	for i := 15; i >= 0 && alpha < beta; i-- {
		if b[i] != '.' {
			continue
		}
		moved = true
		b[i] = mark
		if mark == 'X' {
			alpha = max(alpha, play(b, 'O', alpha, beta))
		} else {
			beta = min(beta, play(b, 'X', alpha, beta))
		}
		b[i] = '.'
	}
	switch {
	case !moved:
		return 0
	case mark == 'X':
		return alpha
	}
	return beta
}
