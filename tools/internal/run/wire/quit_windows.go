package wire

import "strconv"

// QuitEvent names the event that does for a driver what SIGQUIT does elsewhere.
func QuitEvent(pid int) string { return "kata-quit-" + strconv.Itoa(pid) }
