package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// Text returns data as [Decode] does, with lines that end as on Unix.
func Text(data []byte) []byte {
	text, _ := Decode(data, charmap.Windows1252)
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// Decode returns data as valid UTF-8 with no leading byte order mark, and the
// name of the encoding it was in, which is empty for plain UTF-8. Text that
// looks like none of UTF-8, UTF-16 and GBK is read with the fallback code page.
func Decode(data []byte, fallback *charmap.Charmap) (text []byte, from string) {
	enc, from := detect(data, fallback)
	if enc == nil {
		return data, ""
	}
	text, _ = enc.NewDecoder().Bytes(data) // these decoders replace bad bytes and never fail
	return bytes.TrimLeft(text, "\ufeff"), from
}

func detect(data []byte, fallback *charmap.Charmap) (encoding.Encoding, string) {
	switch {
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8, "UTF-8 with a byte order mark"
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 3 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16"
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 3 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16"
	case utf8.Valid(data):
		return nil, ""
	case isGBK(data):
		return simplifiedchinese.GBK, "GBK"
	}
	return fallback, fallback.String()
}

// isGBK reports whether the bytes beyond ASCII form GBK pairs, half or more of
// them in the block of everyday characters. Validity is not enough: the "ül" of
// a Western name is a valid pair too, but a rare character.
func isGBK(data []byte) bool {
	pairs, everyday := 0, 0
	for i := 0; i < len(data); i++ {
		lead := data[i]
		if lead < utf8.RuneSelf {
			continue
		}
		i++
		if i == len(data) || data[i] < 0x40 {
			return false
		}
		pairs++
		if 0xa1 <= lead && lead <= 0xd7 && data[i] >= 0xa1 {
			everyday++
		}
	}
	return 2*everyday >= pairs
}
