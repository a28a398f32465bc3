// Package hidden holds the hidden tests of counting and reporting.
package hidden

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/03-count"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

var (
	counts  = search.Counts(count.Count)
	reports = search.Solver(parseReport)
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "Count: small boards", Points: 3, Test: counts.Small, Rules: counts.CountRules(nil)},
	{Name: "Count: again", Points: 1, Needs: []string{"Count: small boards"}, Test: again},
	{Name: "Count: large boards", Points: 2, Needs: []string{"Count: small boards"}, Test: counts.Large, Rules: counts.CountRules(nil)},
	{Name: "Report: small boards", Points: 3, Test: reportsSizes(1, 7), Rules: reportRules},
	{Name: "Report: large boards", Points: 1, Needs: []string{"Report: small boards"}, Test: reportsSizes(7, 9), Rules: reportRules},
}

func again(t *judge.T) {
	for _, i := range append([]int{3, 3}, t.Rand.Perm(7)...) {
		search.Require(t, i+1, counts(t, i+1))
	}
}

func report(t *judge.T, n int) string {
	var text strings.Builder
	judge.Bind(t, count.Report)(&text, n)
	return text.String()
}

func reportsSizes(from, to int) func(*judge.T) {
	return func(t *judge.T) {
		search.Sizes(t, from, to, func(n int) { requireReport(t, n) })
		requireReport(t, 4)
	}
}

func requireReport(t *judge.T, n int) {
	var want []string
	for i, rows := range search.Solutions(n) {
		want = append(want, fmt.Sprintf("solution %d\n", i+1))
		for col, row := range rows {
			want = append(want, fmt.Sprintf("column %d, row %d\n", col, row))
		}
	}
	want = append(want, fmt.Sprintf("total: %d\n", len(search.Solutions(n))))

	got := slices.Collect(strings.Lines(report(t, n)))
	line := func(lines []string, i int) string {
		if i >= len(lines) {
			return "the end of the report"
		}
		return fmt.Sprintf("%.200q", lines[i])
	}
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || got[i] != want[i] {
			require.Failf(t, "wrong line", "goes wrong at line %d:\n\n    got  %s\n    want %s", i+1, line(got, i), line(want, i))
		}
	}
}

var (
	heading = regexp.MustCompile(`(?i)solution`)
	square  = regexp.MustCompile(`column (\d+), row (\d+)`)
)

// parseReport reads the boards back out of a report, line by line.
func parseReport(t *judge.T, n int) search.Answer {
	var boards [][]int
	for _, part := range heading.Split(report(t, n), -1) {
		var rows []int
		for col, match := range square.FindAllStringSubmatch(part, -1) {
			require.Equal(t, strconv.Itoa(col), match[1])
			row, _ := strconv.Atoi(match[2])
			rows = append(rows, row)
		}
		if rows != nil {
			boards = append(boards, rows)
		}
	}
	require.True(t, boards != nil || strings.Contains(report(t, n), "total: 0")) // else it is the wording that is wrong
	return search.Listed(boards)
}

var reportRules = append(reports.Rules(),
	judge.Rule{
		Advice: "You list the queens row by row. The report sees the board sideways: the index is the column, and the value is the row.",
		Fits:   func(t *judge.T) bool { return strings.Contains(report(t, 4), "column 1, row 0\ncolumn 3, row 1\n") },
	},
	judge.Rule{
		Advice: "Nothing reached w. fmt.Printf writes to the screen, and fmt.Fprintf(w, ...) to w. A bufio.Writer needs a Flush.",
		Fits:   func(t *judge.T) bool { return report(t, 4) == "" },
	},
)
