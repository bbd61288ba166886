// Package kataruntime answers each input by calling a solution's functions through reflection.
package kataruntime

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
)

const (
	solutionFile = "kata_solution.go"
	// A stack doubles by copying, so a larger one would break the memory limit before it overflowed.
	stackBytes = 128 << 20
	// The collector works harder near this, so that garbage alone stays under the memory limit.
	heapBytes = 400 << 20
)

var (
	results = openChannel("KATA_RESULTS", os.O_WRONLY)
	inputs  = openChannel("KATA_INPUTS", os.O_RDONLY)
	plan    signature
)

// It runs before the solution's own initializers.
func init() {
	debug.SetMaxStack(stackBytes)
	debug.SetMemoryLimit(heapBytes)
	text, err := os.ReadFile("plan.json")
	must(err)
	must(json.Unmarshal(text, &plan))
	send("started")
}

// Unlike os.OpenFile, this leaves the pipe blocking, so that Go's poller stays out of each read.
func openChannel(variable string, mode int) *os.File {
	handle, err := syscall.Open(os.Getenv(variable), mode, 0)
	must(err)
	return os.NewFile(uintptr(handle), variable)
}

func send(record string) {
	_, err := results.WriteString(record + "\n")
	must(err)
}

// Serve takes the entry function or constructor, which may be nil, then each method of the signature.
func Serve(functions ...any) {
	decoder := json.NewDecoder(inputs)
	decoder.UseNumber()
	var call caller
	send(guarded(func() string {
		call = plan.caller(functions)
		return "ready"
	}))
	for call != nil {
		var values []any
		if decoder.Decode(&values) != nil {
			return
		}
		send(guarded(func() string {
			written, took := call(values)
			return fmt.Sprintf("ok %d %s", took.Nanoseconds(), written)
		}))
	}
}

// guarded returns the record that work gives, or the one for its panic.
func guarded(work func() string) (record string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure, isOurs := cause.(fault)
			if !isOurs {
				failure = fault{"error " + ownFrames(), fmt.Sprintf("panic: %.2000s", fmt.Sprint(cause))}
			}
			record = failure.kind + " " + string(appendText(nil, failure.why))
		}
	}()
	return work()
}

// ownFrames lists the solution's frames of the running panic as JSON. Go's tables have no columns.
func ownFrames() string {
	counters := make([]uintptr, 64)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	found := []map[string]any{}
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, solutionFile) {
			found = append(found, map[string]any{"line": frame.Line, "function": strings.TrimPrefix(frame.Function, "main.")})
		}
	}
	text, err := json.Marshal(found)
	must(err)
	return string(text)
}
