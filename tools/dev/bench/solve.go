package main

import "fmt"

// solve times the fastest counter beside the reference of the bitmask lesson.
func (b bench) solve() error {
	count := func(n, method, workers string, env ...string) func() (float64, error) {
		return func() (float64, error) {
			cmd := b.command(b.kata, "solve", n, "--method", method, "--workers", workers)
			cmd.Env = append(cmd.Env, env...)
			return timed(cmd)
		}
	}
	slow, err := medians(3, count("16", "bitmask", "1"), count("16", "fastest", "1", "GODEBUG=cpu.avx512f=off"))
	if err != nil {
		return err
	}
	fast, err := medians(21, count("1", "fastest", "1"),
		count("16", "fastest", "1"), count("16", "fastest", "2"), count("17", "fastest", "1"), count("17", "fastest", "2"))
	if err != nil {
		return err
	}
	bitmask := slow[0]
	portable := slow[1]
	start := fast[0]
	one := fast[1]
	two := fast[2]
	fmt.Printf("\nkata solve 16\n%-28s %7.3fs\n", "bitmask", bitmask)
	const row = "%-28s %7.3fs %6.2fx %s\n"
	fmt.Printf(row, "fastest, portable, one core", portable, bitmask/portable, "bitmask")
	fmt.Printf(row, "fastest, one core", one, bitmask/one, "bitmask")
	fmt.Printf(row, "fastest, two cores", two, one/two, "one core")
	fmt.Printf("Starting kata takes %.3fs of each. Without that, two cores give %.2fx; at size 17, with it, %.2fx.\n",
		start, (one-start)/(two-start), fast[3]/fast[4])
	return nil
}
