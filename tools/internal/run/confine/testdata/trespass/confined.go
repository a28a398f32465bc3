//go:build confined

package main

import _ "eightqueens/tools/driver"
