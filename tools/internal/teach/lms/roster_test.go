package lms

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func roster(t *testing.T, text, column string) *Roster {
	t.Helper()
	r, err := ReadRoster([]byte(text), column)
	require.NoError(t, err)
	return r
}

func upload(t *testing.T, r *Roster, shares map[string]float64) string {
	t.Helper()
	entries := map[string]Entry{}
	for id, share := range shares {
		entries[id] = Entry{Mark: r.Scale(share, 1), Comment: "Fine"}
	}
	var out strings.Builder
	require.NoError(t, r.WriteUpload(&out, entries))
	return out.String()
}

func TestCanvasUpload(t *testing.T) {
	r := roster(t, fixture(t, "canvas.csv"), "queens")
	// 4823 and 4824 have no grade, and 9999 is not on the roster.
	got := upload(t, r, map[string]float64{"4821": 40.0 / 60, "4822": 0, "9999": 1})
	assert.Equal(t, `Student,ID,SIS User ID,SIS Login ID,Section,Queens (7731)
"    Points Possible",,,,,12.5
"Example, Mina",4821,00017,mexample,Group A,8.33
"Sample, Seán",4822,00018,ssample,Group A,0
`, got)
}

func TestMoodleUpload(t *testing.T) {
	r := roster(t, fixture(t, "moodle.csv"), "")
	assert.Equal(t, `Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Online text,Last modified (grade)
Participant 3107,Mina Example,Submitted for grading,12.5,12.50,"Monday, 3 March 2031, 9:15 AM",'=1+1,-
`, upload(t, r, map[string]float64{"3107": 1}), "a teacher has written a comment")
	assert.Regexp(t, `Feedback comments\nParticipant 3108,.*<pre>Fine</pre>`, upload(t, r, map[string]float64{"3108": 1}))
}

func TestATranslatedWorksheetGoesBackWithoutItsComments(t *testing.T) {
	const header = "ID,Name,Status,Bewertung,Bestwertung,Abgabe,Geändert"
	for _, date := range []string{"-", `"Montag, 3. März 2031, 09:15"`, `"3 de marzo de 2031, 9:15 a. m."`, "2031年 03月 3日(月曜日) 09:15", "3.3.2031 9.15", "03/03/31 09:15"} {
		line := "\nTeilnehmer/in1,Mina Example,Abgegeben,10,10," + date + "," + date
		for _, comment := range []string{"", "- gut", "Siehe 12.30"} {
			r := roster(t, header+",Kommentar"+line+","+comment, "Bewertung")
			assert.Equal(t, header+line+"\n", upload(t, r, map[string]float64{"1": 1}))
		}
		assert.Equal(t, header+line+"\n", upload(t, roster(t, header+line, "Bewertung"), map[string]float64{"1": 1}))
	}
}

func TestTranslatedWorksheet(t *testing.T) {
	const text = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n" +
		"Teilnehmer/in3107;Mina Example;Abgegeben;;10,00;-\n"
	_, err := ReadRoster([]byte(text), "")
	choice := new(ColumnError)
	require.ErrorAs(t, err, &choice)
	assert.Contains(t, choice.Candidates, "Bewertung")

	r := roster(t, text, "Bewertung")
	assert.Equal(t, []Student{{ID: "3107", Name: "Mina Example"}}, r.Students)
	assert.Contains(t, upload(t, r, map[string]float64{"3107": 0.25}), `Teilnehmer/in3107,Mina Example,Abgegeben,"2,5","10,00",-`)
}

func TestRosterAsSpreadsheetsSaveIt(t *testing.T) {
	text := fixture(t, "canvas.csv")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	western, err := charmap.Windows1252.NewEncoder().String(text)
	require.NoError(t, err)
	want := roster(t, text, "7731")
	for name, saved := range map[string]string{
		"byte order mark": "\ufeff" + text,
		"UTF-16":          utf16,
		"Windows 1252":    western,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"semicolons":      "sep=;\n" + strings.NewReplacer(", ", ", ", ",", ";", ".", ",").Replace(text),
		"tabs":            strings.NewReplacer(", ", ", ", ",", "\t").Replace(text),
		"title and gaps":  "Spring term\n\n" + strings.ReplaceAll(text, "\n", "\n,,,\n"),
		"decimal ids":     strings.ReplaceAll(text, "4821", "4821.0"),
		"exponent":        strings.ReplaceAll(text, "12.50", "1.250E+01"),
		"repeated row":    text + `"Madeup, Max",4824` + "\n",
	} {
		assert.Equal(t, want, roster(t, saved, "7731"), name)
	}
}

func TestARowOfTotalsIsSkipped(t *testing.T) {
	const german = "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Mina Example,,,\"1,0000E+02\"\n"
	for _, c := range []struct{ text, column, footer string }{
		{fixture(t, "canvas.csv"), "7731", "Total,,,,,49.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Average,4822.5,,,,16.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Total,19290,74,,,49.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Summe,,,,,49.50,3.00"},
		{fixture(t, "moodle.csv"), "", "Total,,,3.00,37.50"},
		{fixture(t, "moodle.csv"), "", ",Average:,,3.00,12.50"},
		{german, "Bewertung", "Summe,,,0,100"},
	} {
		want, got := roster(t, c.text, c.column), roster(t, c.text+c.footer, c.column)
		assert.Equal(t, want.Students, got.Students, c.footer)
		assert.InDelta(t, want.Max, got.Max, 0, c.footer)
		assert.Regexp(t, `Skipped line \d of the roster \("[TAS]`, strings.Join(got.notices, "\n"), c.footer)
	}
	assert.Contains(t, upload(t, roster(t, german, "Bewertung"), map[string]float64{"1": 0.125}), `"12,5"`)
}

func TestLocksAndLateness(t *testing.T) {
	english := roster(t, `Identifier,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)
Participant 1,Submitted for grading - 1 day late,,10,Yes,-
Participant 2,Submitted for grading,,10,No,-
`, "")
	assert.Equal(t, []Student{
		{ID: "1", Lateness: Lateness{true, 24 * time.Hour}, ReplyTo: "Participant_1_assignsubmission_file_/feedback.txt"},
		{ID: "2", Locked: true, ReplyTo: "Participant_2_assignsubmission_file_/feedback.txt"},
	}, english.Students)
	assert.Empty(t, english.notices)

	german := roster(t, `ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden
Teilnehmer/in1,Mina Example,Abgegeben - 2 Tage 3 Stunden zu spät,,10,Ja
Teilnehmer/in2,Max Madeup,Abgegeben - Bewertet,,10,Nein
`, "Bewertung")
	assert.Equal(t, []Student{
		{ID: "1", Name: "Mina Example", Timing: "Abgegeben - 2 Tage 3 Stunden zu spät"}, {ID: "2", Name: "Max Madeup", Locked: true},
	}, german.Students)
	assert.Equal(t, []string{translatedNotice}, german.notices)
}

func TestSplitNames(t *testing.T) {
	r := roster(t, "LastName,FirstName,ID,Section,Notes,Queens (1)\nPoints Possible,,,,,\"1,000.00\"\n=Example,Mina,7,A,x,\n", "")
	assert.Equal(t, "=Example, Mina", r.Students[0].Name)
	assert.Contains(t, upload(t, r, map[string]float64{"7": 0.5}), "\n'=Example,Mina,7,A,500\n")
}

func TestRosterErrors(t *testing.T) {
	canvas, moodle := fixture(t, "canvas.csv"), fixture(t, "moodle.csv")
	for _, c := range []struct{ text, column, want string }{
		{canvas, "", `several columns could be the assignment; name one with --column: "Essay (7730)", "Queens (7731)"`},
		{canvas, "Kings", `"Kings" does not single out`},
		{strings.Replace(canvas, "Essay", "Queens", 1), "Queens", `"Queens (7730)", "Queens (7731)"`},
		{strings.ReplaceAll(canvas, " (773", " (x"), "", "no column is headed like"},
		{strings.Replace(canvas, "Points Possible", "", 1), "7731", `no "Points Possible" row`},
		{strings.Replace(canvas, "12.50", "1.250", 1), "7731", `line 3: the maximum "1.250" may have thousands or decimals`},
		{strings.Replace(canvas, "12.50", "0", 1), "7731", "line 3: the maximum is 0"},
		{strings.Replace(canvas, "4822", "4.8E+03", 1), "7731", `line 5: the ID of "Sample, Seán" is "4.8E+03"`},
		{strings.Replace(canvas, "4822", "4821", 1), "7731", "line 5: the id 4821 is given to both"},
		{strings.Replace(canvas, `"Madeup, Max"`, "Madeup, Max", 1), "7731", "line 7: it has more cells"},
		{strings.Replace(canvas, `Max"`, "Max", 1), "7731", "line 7"},
		{strings.ReplaceAll(moodle, "12.50", "Pass"), "", `line 2: the maximum "Pass" is not a number`},
		{strings.Replace(moodle, "12.50", "10", 1), "", "line 3: the maximum is 12.5, but 10 above"},
		{strings.Replace(moodle, "(grade)", "", 1), "", `lacks the column "Last modified (grade)"`},
		{strings.Replace(moodle, "Participant 3108", "", 1), "", `line 3: the identifier ""`},
		{strings.Replace(canvas, "4822", "", 1), "7731", `line 5: the ID of "Sample, Seán" is ""`},
		{strings.Replace(canvas, "Section", "Class", 1), "7731", `it lacks the column "Section"`},
		{"Identifier,Grade,Last modified (grade)\n", "", "lists no students"},
		{"PK\x03\x04", "", "save it as CSV"},
		{"id,name\n4821,Mina Example\n", "", `a plain sheet that begins "id", "name", with neither`},
		{"Spring term\nid;name\n4821;Example, Mina\n", "", `a plain sheet that begins "id", "name", with neither`},
		{"id,name\n", "", "or leave out --roster"},
		{"", "", "it holds no table"},
	} {
		_, err := ReadRoster([]byte(c.text), c.column)
		require.ErrorContains(t, err, c.want)
	}
}

func TestARenamedAssignmentIsKnownByItsID(t *testing.T) {
	assert.Equal(t, "Queens (7731)", roster(t, fixture(t, "canvas.csv"), "Old title (7731)").Column)
}

func TestMoodleShowsAMarkRounded(t *testing.T) {
	for _, c := range []struct {
		maximum, shown string
		uploaded       Mark
		same           bool
	}{
		{"100.0", "66.7", "66.67", true}, {"100.0", "66.7", "66.65", true}, {"100.0", "66.6", "66.67", false},
		{`"100,0"`, `"66,7"`, "66.67", true}, {"100", "67", "66.67", true}, {"100.00", "66.70", "66.67", false},
		{"100", "66.5", "66.67", false}, {"100.0", "", "0", false},
	} {
		r := roster(t, "Identifier,Grade,Maximum grade,Last modified (grade)\nParticipant 1,"+c.shown+","+c.maximum+",-", "")
		assert.Equal(t, c.same, r.Shows(c.uploaded, r.Mark("1")), c)
	}
}

func TestText(t *testing.T) {
	for _, s := range []string{"=1+1", "+SUM(A1)", "-2+3", "@name", " =1", "\tx", "\rx", "＝1"} {
		assert.Equal(t, "'"+s, Text(s))
	}
	for _, s := range []string{"", "-", "-1.5", "4821", "Participant 3107", "O'Example", "a=b", "'=1"} {
		assert.Equal(t, s, Text(s))
	}
}

// FuzzCSV checks that a cell comes back whole, and that no separator bares a formula.
func FuzzCSV(f *testing.F) {
	for _, seed := range []string{"a;=1+1;b", "a\t@b", `a;"=1"`, "a; +1;;-b", "a\n=b", "=a;=b", " a", `"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var out strings.Builder
		require.NoError(t, WriteCSV(&out, [][]string{{"1", Text(name)}}))
		assert.NotRegexp(t, `[;\t\n][ "]*[=+\-@]`, out.String())
		assert.NotRegexp(t, `^1,[^"]*[;\t]`, out.String())
		cells, err := csv.NewReader(strings.NewReader(out.String())).Read()
		require.NoError(t, err)
		assert.Equal(t, []string{"1", strings.ReplaceAll(Text(name), "\r\n", "\n")}, cells)
	})
}

func FuzzRoster(f *testing.F) {
	f.Add(fixture(f, "canvas.csv"), "Queens")
	f.Add(fixture(f, "moodle.csv"), "")
	f.Fuzz(func(t *testing.T, text, column string) {
		r, err := ReadRoster([]byte(text), column)
		if err != nil {
			assert.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		assert.Positive(t, r.Max)
		assert.Contains(t, upload(t, r, map[string]float64{r.Students[0].ID: 0.5}), "\n")
	})
}
