package hidden

import "eightqueens/tools/replay"

func init() {
	replay.Register("04-collect",
		replay.Call{Func: "All", Text: "All(%d)", Goal: replay.AnyOrder, Run: all.Run},
		replay.Call{Func: "First", Text: "First(%d)", Goal: replay.AnyOne, Run: first.Run},
	)
}
