package main

import (
	"regexp"
	"runtime"
	"strings"
	"time"
)

var blocked = regexp.MustCompile(`^goroutine \d+ \[(select|chan |IO wait|sleep|sync\.Cond\.Wait|sync\.WaitGroup\.Wait)`)

func waitUntil(what string, done func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			panic("gave up waiting until " + what)
		}
	}
}

// waitUntilIdle returns once every other goroutine is blocked and no request is under way. An event that a cache has
// seen has then passed its filters and been reconciled, or never will be, however slow the machine is.
func waitUntilIdle() {
	buffer := make([]byte, 16<<20)
	waitUntil("the program is idle", func() bool {
		stacks := strings.Split(string(buffer[:runtime.Stack(buffer, true)]), "\n\n")
		for _, stack := range stacks[1:] {
			if !blocked.MatchString(stack) || strings.Contains(stack, ".RoundTrip(") {
				return false
			}
		}
		return true
	})
}
