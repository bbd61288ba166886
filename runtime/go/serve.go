// Package kataruntime answers each input by calling a solution's functions through reflection.
package kataruntime

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const (
	solutionFile = "kata_solution.go"
	mostFrames   = 8
	// A stack doubles by copying, so a larger one would break the memory limit before it overflowed.
	stackBytes = 128 << 20
	// The collector works harder near this, so that garbage alone stays under the memory limit.
	heapBytes = 400 << 20
)

// A fault is a panic of the runtime's own: the kind of record, and its words.
type fault struct{ kind, why string }

func badAnswer(why string) fault { return fault{"bad", why} }

func init() {
	debug.SetMaxStack(stackBytes)
	debug.SetMemoryLimit(heapBytes)
}

// Serve takes the entry function or constructor, which may be nil, then each method of the signature.
func Serve(functions ...any) {
	results, inputs := os.NewFile(3, "results"), json.NewDecoder(os.NewFile(4, "inputs"))
	inputs.UseNumber()
	send := func(record string) {
		_, err := results.WriteString(record + "\n")
		must(err)
	}
	var plan signature
	text, err := os.ReadFile("plan.json")
	must(err)
	must(json.Unmarshal(text, &plan))
	var call caller
	send(guarded(func() string {
		call = plan.caller(functions)
		return "ready"
	}))
	for call != nil {
		var values []any
		if inputs.Decode(&values) != nil {
			return
		}
		send(guarded(func() string {
			written, took := call(values)
			return fmt.Sprintf("ok %d %s", took.Nanoseconds(), written)
		}))
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// guarded returns the record that work gives, or the one for its panic.
func guarded(work func() string) (record string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure, isOurs := cause.(fault)
			if !isOurs {
				failure = fault{"error", fmt.Sprintf("%spanic: %.2000s", places(), fmt.Sprint(cause))}
			}
			record = failure.kind + " " + string(appendText(nil, failure.why))
		}
	}()
	return work()
}

// places lists the solution's own frames of the running panic, outermost first.
func places() string {
	source, _ := os.ReadFile(solutionFile)
	lines := strings.Split(string(source), "\n")
	counters := make([]uintptr, 64)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	var found []string
	for more := true; more && len(found) < mostFrames; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasSuffix(frame.File, solutionFile) || frame.Line > len(lines) {
			continue
		}
		name, text := strings.TrimPrefix(frame.Function, "main."), strings.TrimSpace(lines[frame.Line-1])
		place := fmt.Sprintf("%s:%d, in %s\n    %s\n", solutionFile, frame.Line, name, text)
		if !slices.Contains(found, place) {
			found = append(found, place)
		}
	}
	slices.Reverse(found)
	return strings.Join(found, "")
}
