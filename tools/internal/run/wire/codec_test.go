package wire_test

import (
	"bufio"
	"bytes"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/wire"
)

type everything struct {
	Int    int
	Uint   uint64
	Float  float64
	Bool   bool
	Text   string
	Bytes  []byte
	Boards [][]int
	Grid   [2][2]int
}

var sample = everything{-1 << 30, 1 << 63, 0.1, true, "é", []byte{0, 255}, [][]int{{1, -3}, nil}, [2][2]int{{1, 2}, {3, 4}}}

func TestAMessageArrivesWholeOrNotAtAll(t *testing.T) {
	var pipe bytes.Buffer
	w := bufio.NewWriter(&pipe)
	wire.Send(w, sample)
	wire.Send(w, sample)
	require.NoError(t, w.Flush())

	var got everything
	r := bufio.NewReader(&pipe)
	size, err := wire.Receive(r, &got, 100)
	require.NoError(t, err)
	assert.Equal(t, sample, got)

	_, err = wire.Receive(r, &got, size-1)
	assert.ErrorIs(t, err, wire.ErrTooLong)
}

func TestDecodeRefusesWhatIsCutShortOrRunsOn(t *testing.T) {
	data := wire.Encode(reflect.ValueOf(sample))
	for size := range len(data) {
		assert.ErrorIs(t, wire.Decode(data[:size], reflect.ValueOf(new(everything)).Elem()), wire.ErrMalformed)
	}
	assert.ErrorIs(t, wire.Decode(append(data, 0), reflect.ValueOf(new(everything)).Elem()), wire.ErrMalformed)
}

type tree struct {
	Value       int
	Left, Right *tree
}

func TestTreesAreEqualWhicheverNodesTheyShare(t *testing.T) {
	leaf := &tree{Value: 2}
	shared := reflect.ValueOf(&tree{1, leaf, leaf})
	apart := &tree{1, &tree{Value: 2}, &tree{Value: 2}}
	assert.Equal(t, wire.Encode(reflect.ValueOf(apart)), wire.Encode(shared))
	_, circular := wire.EncodeLinked(shared)
	assert.False(t, circular)

	var got *tree
	require.NoError(t, wire.Decode(wire.Encode(shared), reflect.ValueOf(&got).Elem()))
	assert.Equal(t, apart, got)

	leaf.Left = leaf
	_, circular = wire.EncodeLinked(shared)
	assert.True(t, circular)
}
