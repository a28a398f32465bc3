package count_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/03-count"
)

func TestCount(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92} {
		require.Equal(t, want, count.Count(i+1), "Count(%d)", i+1)
	}
}

func TestReport(t *testing.T) {
	var text strings.Builder
	count.Report(&text, 4)
	assert.Equal(t, `solution 1
column 0, row 1
column 1, row 3
column 2, row 0
column 3, row 2
solution 2
column 0, row 2
column 1, row 0
column 2, row 3
column 3, row 1
total: 2
`, text.String())
}

func TestReportWithoutSolutions(t *testing.T) {
	var text strings.Builder
	count.Report(&text, 3)
	assert.Equal(t, "total: 0\n", text.String())
}
