package solve

import (
	"fmt"
	"math"
	"strconv"

	"eightqueens/tools/words"
)

// Time writes a number of seconds to two or three digits, in a unit that suits
// it. Searches can outlast a time.Duration.
func Time(seconds float64) string {
	units := []struct {
		name    string
		seconds float64
		below   float64 // the next unit takes over from so many
	}{
		{"µs", 1e-6, 999.5}, {"ms", 1e-3, 999.5}, {"s", 1, 120}, {"min", 60, 120},
		{"hours", 3600, 48}, {"days", 86400, 730}, {"years", 365.25 * 86400, math.Inf(1)},
	}
	for seconds/units[0].seconds >= units[0].below && len(units) > 1 {
		units = units[1:]
	}
	return Rounded(seconds/units[0].seconds) + " " + units[0].name
}

// Rounded writes a measurement with no more digits than it deserves.
func Rounded(x float64) string {
	if x < 9.95 {
		return fmt.Sprintf("%.1f", x)
	}
	digits := 3
	if x >= 1000 {
		digits = 2
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(math.Round(x), 'g', digits, 64), 64)
	return words.Number(int(x))
}

// Status says how far a count has got after so many seconds, and how long the
// rest will take at that pace.
func Status(done, elapsed float64) string {
	if done <= 0 {
		return Time(elapsed) + " so far; too early to say how long it will take"
	}
	return fmt.Sprintf("%.1f%% in %s; about %s left", math.Floor(1000*done)/10, Time(elapsed), Time(elapsed*(1-done)/done))
}
