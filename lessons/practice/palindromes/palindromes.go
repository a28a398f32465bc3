package palindromes

// Partitions returns every way to cut s, which is not empty, into palindromes.
// The pieces keep their order. The partitions come in any order, each once.
func Partitions(s string) [][]string {
	// TODO: write Partitions.
	return nil
}
