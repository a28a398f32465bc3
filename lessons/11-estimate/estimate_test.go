package estimate_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/11-estimate"
)

func TestProfile(t *testing.T) {
	require.Equal(t, []int{1, 1}, estimate.Profile(1))
	assert.Equal(t, []int{1, 2, 0}, estimate.Profile(2))
	assert.Equal(t, []int{1, 4, 6, 4, 2}, estimate.Profile(4))
	assert.Equal(t, []int{1, 8, 42, 140, 344, 568, 550, 312, 92}, estimate.Profile(8))
}

func TestOneProbe(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	require.Equal(t, 2.0, estimate.Estimate(1, 1, rng), "the root and one solution")
	for range 20 {
		require.Contains(t, []float64{13, 17, 21}, estimate.Estimate(4, 1, rng), "all that one probe of size 4 can give")
	}
}

func TestManyProbes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	assert.InDelta(t, 2057, estimate.Estimate(8, 10_000, rng), 100, "the tree of size 8 has 2,057 nodes")
}
