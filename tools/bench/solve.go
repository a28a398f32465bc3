package main

import "fmt"

// solve times the fastest counter beside the reference of the bitmask lesson.
func (b bench) solve() error {
	count := func(method, workers string, env ...string) func() (float64, error) {
		return func() (float64, error) {
			cmd := b.command(b.kata, "solve", "16", "--method", method, "--workers", workers)
			cmd.Env = append(cmd.Env, env...)
			return timed(cmd)
		}
	}
	slow, err := medians(3, count("bitmask", "1"), count("fastest", "1", "GODEBUG=cpu.avx512f=off"))
	if err != nil {
		return err
	}
	fast, err := medians(41, count("fastest", "1"), count("fastest", "2"))
	if err != nil {
		return err
	}
	fmt.Printf("\nkata solve 16\n%-28s %7.3fs\n", "bitmask", slow[0])
	const row = "%-28s %7.3fs %6.2fx %s\n"
	fmt.Printf(row, "fastest, portable, one core", slow[1], slow[0]/slow[1], "bitmask")
	fmt.Printf(row, "fastest, one core", fast[0], slow[0]/fast[0], "bitmask; the target with AVX-512 is 40")
	fmt.Printf(row, "fastest, two cores", fast[1], fast[0]/fast[1], "one core; the target is 1.8")
	return nil
}
