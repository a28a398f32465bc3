package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnceKeepsValuesAndNotErrors(t *testing.T) {
	t.Setenv("KATA_CACHE", t.TempDir())
	key := KeyOf("a", 1)
	_, err := Once(key, func() (int, error) { return 1, errors.New("no") })
	require.Error(t, err)
	for _, made := range []int{2, 3} {
		got, err := Once(key, func() (int, error) { return made, nil })
		require.NoError(t, err)
		assert.Equal(t, 2, got)
	}
}

func TestPartsDoNotRunTogether(t *testing.T) {
	assert.NotEqual(t, KeyOf("ab", "c"), KeyOf("a", "bc"))
	assert.NotEqual(t, LastingKeyOf("ab", "c"), LastingKeyOf("a", "bc"))
}

func TestADamagedEntryIsAMiss(t *testing.T) {
	t.Setenv("KATA_CACHE", t.TempDir())
	key := KeyOf()
	key.Write([]byte("half"))
	assert.False(t, key.Get(new(int)))
}

func TestTrimmingKeepsWhatIsInUseAndTheUsersFiles(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("KATA_CACHE", dir)
	defer func(old int64) { capacity = old }(capacity)
	capacity = 2500
	mine := filepath.Join(dir, "notes.txt")
	require.NoError(t, os.WriteFile(mine, make([]byte, 9000), 0o600))

	var paths []string
	for i := range 2 {
		KeyOf(i).Write(make([]byte, 1000))
		paths = append(paths, KeyOf(i).Path())
		require.NoError(t, os.Chtimes(paths[i], time.Time{}, time.Unix(int64(i+1), 0)))
	}
	KeyOf(0).Path()
	KeyOf(2).Write(make([]byte, 1000))

	assert.FileExists(t, paths[0])
	assert.NoFileExists(t, paths[1])
	assert.FileExists(t, mine)
}
