package hidden

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/11-estimate"
	"eightqueens/reference/internal/search"
)

func TestKnuthsEstimateIsUnbiased(t *testing.T) {
	for n := 1; n <= 8; n++ {
		mean := 0.0
		for value, chance := range outcomes(n, knuth) {
			mean += value * chance
		}
		assert.InEpsilon(t, search.Nodes(n, nil), mean, 1e-12)
	}
}

// The lesson promises less than one false failure in a million million runs.
func TestOddsOfFailingRightCode(t *testing.T) {
	rng, small := rand.New(rand.NewPCG(1, 2)), 0
	const samples = 10_000
	for range samples {
		if estimate.Estimate(huge, 1, rng) <= hugeProbes*fewestNodes {
			small++
		}
	}
	assert.Less(t, small, samples*45/100, "far enough below half that the sample cannot mislead")
	assert.Less(t, 3*math.Gamma(huge+1), mostNodes, "the products of a probe add up to less than e times n!")

	allSmall := math.Pow(0.5, hugeProbes)
	allAlike := math.Pow(slices.Max(slices.Collect(maps.Values(outcomes(rngSize, knuth)))), rngSeeds-1)
	strays := (lastFair - firstFair + 1) * risk
	assert.Less(t, allSmall+allAlike+strays, 1e-12)
}
