package fastest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFamiliesCoverEveryPeacefulFrame(t *testing.T) {
	for _, n := range []int{1, 2, 3, 4, 5, 8, 13, MaxN} {
		var want, got uint64
		for i := range n * n * n * n {
			if f := (frame{i % n, i / n % n, i / n / n % n, i / n / n / n}); f.peaceful(n) {
				want++
			}
		}
		for _, f := range families(n) {
			got += f.size
		}
		assert.Equal(t, want, got, "n=%d", n)
	}
}

func TestSymmetricFrameHasASmallerFamily(t *testing.T) {
	pinwheel := frame{top: 2, left: 1, right: 2, bottom: 1}
	assert.Contains(t, families(4), family{first: pinwheel, size: 2})
}
