package class

import (
	"archive/zip"
	"cmp"
	"io"

	"eightqueens/tools/lms"
)

// A reply is a student's feedback on its way back to the system.
type reply struct {
	to, text string
	changed  bool // since feedback was last sent
}

// reaches reports whether r's feedback goes in the zip. It counts that which is final and cannot.
func (s *Summary) reaches(r record, to lms.Student) bool {
	final := !r.Held && to.Unknown == "" && (r.Status == Graded || r.Status == Unreadable)
	if final && to.ReplyTo == "" {
		s.unreached++
	}
	return final && to.ReplyTo != ""
}

func (s *Summary) reply(r record, to string, changed bool) {
	if !s.replied[to] { // a group has one
		s.replied[to] = true
		s.replies = append(s.replies, reply{to, feedback(r.shared()), changed})
	}
}

// zips returns the replies for each zip that this run writes.
func (s *Summary) zips() map[string][]reply {
	zips := map[string][]reply{}
	for _, r := range s.replies {
		if zips[feedbackZip] = append(zips[feedbackZip], r); r.changed && s.format == lms.Canvas {
			zips[changedZip] = append(zips[changedZip], r)
		}
	}
	return zips
}

func writeReplies(w io.Writer, replies []reply) (err error) {
	z := zip.NewWriter(w)
	for _, r := range replies {
		err = cmp.Or(err, lms.WriteReply(z, r.to, r.text))
	}
	return cmp.Or(err, z.Close())
}
