package race

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/solve"
	"eightqueens/tools/words"
)

// A bar grows by perTenfold for each factor of ten in time.
const perTenfold, longestBar = 8, 38

// Chart draws the results in 80 columns. Speed is against the first of them.
func (r Race) Chart(results []Result) string {
	var b, notes strings.Builder
	b.WriteString(words.Count(r.N, "queen"))
	if i := slices.IndexFunc(results, func(result Result) bool { return result.Reached == r.N }); i >= 0 {
		b.WriteString(", " + words.Count(results[i].Count, "solution"))
	}
	fmt.Fprintf(&b, ", up to %s\n\n", words.Count(r.Workers, "core"))

	best, estimated := math.Inf(1), false
	for _, result := range results {
		if result.Reached > 0 {
			best = min(best, result.Seconds)
		}
	}
	row := func(name, time, speed, bar string) {
		b.WriteString(strings.TrimRight(fmt.Sprintf("%-9s %18s %8s  %s", name, time, speed, bar), " ") + "\n")
	}
	row("method", "time", "speed", fmt.Sprintf("each %d marks are ten times the time", perTenfold))
	for _, result := range results {
		name, about, mark := result.Name, "", "#"
		if result.Yours {
			name = "  yours"
		}
		if result.Trouble != "" {
			notes.WriteString(words.Wrap(fmt.Sprintf("Your %s search %s. That costs no points.", result.Name, words.Plain(result.Trouble)), ""))
		}
		if result.Reached == 0 {
			row(name, "-", "-", "")
			continue
		}
		if result.Reached < r.N {
			about = "~"
			mark = "."
			estimated = true
		}
		marks := min(1+int(math.Round(perTenfold*math.Log10(result.Seconds/best))), longestBar)
		row(name, about+solve.Time(result.Seconds), solve.Rounded(results[0].Seconds/result.Seconds)+"x", strings.Repeat(mark, marks))
	}
	if estimated {
		b.WriteString("\n~ Not run to the end: estimated from a smaller board, and how the tree grows.\n")
	}
	if notes.Len() > 0 {
		b.WriteString("\n" + notes.String())
	}
	return b.String()
}
