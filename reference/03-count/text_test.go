package count_test

import (
	"fmt"
	"strings"
	"testing"

	"eightqueens/reference/03-count"
	"eightqueens/reference/internal/page"
)

func TestTextFigures(t *testing.T) {
	counts := "solutions"
	for n := 1; n <= 10; n++ {
		counts += fmt.Sprint(" ", count.Count(n))
	}
	page.Shows(t, "%s", counts)

	var report strings.Builder
	count.Report(&report, 4)
	page.Shows(t, "```\n%s```", report.String())
}
