package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var program = []byte("not really a program")

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := pack("windows", "amd64", program)
	require.NoError(t, err)
	assert.Equal(t, "kata-windows-amd64.zip", name)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	packed, err := fs.ReadFile(archive, "kata.exe")
	require.NoError(t, err)
	assert.Equal(t, program, packed)
}

func TestOthersGetAnExecutableInATar(t *testing.T) {
	name, data, err := pack("darwin", "arm64", program)
	require.NoError(t, err)
	assert.Equal(t, "kata-darwin-arm64.tar.gz", name)
	plain, err := gzip.NewReader(bytes.NewReader(data))
	require.NoError(t, err)
	archive := tar.NewReader(plain)
	for header := new(tar.Header); header.Name != "kata"; {
		header, err = archive.Next()
		require.NoError(t, err)
		assert.Equal(t, header.Name == "kata", header.Mode&0o111 == 0o111, "whether %s is executable", header.Name)
	}
	packed, err := io.ReadAll(archive)
	require.NoError(t, err)
	assert.Equal(t, program, packed)
}
