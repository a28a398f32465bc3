package lms

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/submission/archive"
)

const replyName = "feedback.txt"

// replyType matches the attachments that can be answered in kind. Canvas shows
// feedback under the name of the student's own file, so it has to be of that type.
var replyType = lazy.Regexp(`(\.(go|txt|md|zip|tar|tgz|tar\.gz)|^[^.]*)$`)

// copiedTar matches a .tar.gz in which Canvas or a browser has numbered a copy: work.tar-1.gz.
var copiedTar = lazy.Regexp(`\.tar[^.]+\.gz$`)

// replyTo returns the path under which feedback on e goes back, or "" if there is none.
func (l label) replyTo(f Format, e archive.Entry) string {
	if f == Moodle && isNumber(l.id) {
		return moodleReply(l.name, l.id)
	}
	file := copiedTar().ReplaceAllString(strings.ToLower(l.file), ".tar.gz")
	if e.IsDir() { // it was unpacked
		file = ".zip"
	}
	m := replyType().FindStringSubmatch(file)
	if f != Canvas || l.attachment == "" || m == nil {
		return ""
	}
	prefix := "feedback"
	if canvasAnonymous().MatchString(e.Name) {
		prefix = "anon"
	}
	return fmt.Sprintf("%s_%s_%s_feedback.%s", prefix, l.id, l.attachment, cmp.Or(m[2], "txt"))
}

var notInAReply = lazy.Regexp(`[^\pL\pM\pN]+`)

// moodleReply keeps the underscore at the folder's end, which versions before 4.1 need.
func moodleReply(name, id string) string {
	name = cmp.Or(strings.TrimSpace(notInAReply().ReplaceAllString(name, " ")), "Participant")
	return path.Join(name+"_"+id+"_assignsubmission_file_", replyName)
}

// WriteReply adds a student's feedback to a zip, under the name in [Student.ReplyTo].
func WriteReply(z *zip.Writer, name, text string) error {
	// A fixed time makes equal feedback an equal file.
	w, err := z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: replyTime})
	if err != nil {
		return err
	}
	switch path.Ext(name) {
	case ".zip":
		inner := zip.NewWriter(w)
		return cmp.Or(WriteReply(inner, replyName, text), inner.Close())
	case ".gz", ".tgz":
		packed := gzip.NewWriter(w)
		return cmp.Or(writeTar(packed, Marked(text)), packed.Close())
	case ".tar":
		return writeTar(w, Marked(text))
	case ".go":
		text = "// " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n// ") + "\n"
	}
	_, err = io.WriteString(w, Marked(text))
	return err
}

var replyTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func writeTar(w io.Writer, text string) error {
	t := tar.NewWriter(w)
	if err := t.WriteHeader(&tar.Header{Name: replyName, Mode: 0o644, Size: int64(len(text)), ModTime: replyTime}); err != nil {
		return err
	}
	_, err := io.WriteString(t, text)
	return cmp.Or(err, t.Close())
}

// Marked puts a byte order mark before text that is not ASCII. Without one, a browser
// has to guess the encoding of a text file.
func Marked(text string) string {
	if nonASCII().MatchString(text) {
		return "\ufeff" + text
	}
	return text
}
