package resume_test

import (
	"testing"

	"eightqueens/reference/03-count"
	"eightqueens/reference/06-resume"
	"eightqueens/reference/internal/page"
)

func TestTextFigures(t *testing.T) {
	s := resume.NewSearch(4)
	for range 2 {
		queens, ok := s.Next()
		page.Shows(t, "s.Next() // %v, %v", queens, ok)
	}
	page.Shows(t, "twelve queens it finds %v boards", count.Count(12))

	eight := page.Search(8)
	solutions := len(eight.Found)
	page.Shows(t, "tests %v squares, and finds %v solutions. That is about %v tests", eight.Tests, solutions, (eight.Tests+solutions/2)/solutions)
	page.Shows(t, "The first makes %v tests, and the second only %v.", eight.Found[0], eight.Found[1]-eight.Found[0])
}
