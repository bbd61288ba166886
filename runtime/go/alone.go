package kataruntime

import (
	"encoding/json"
	"fmt"
	"strings"
)

// PrintAnswer makes one call with no kata around. It takes the functions that Serve would.
func PrintAnswer(input, planText string, functions ...any) {
	var ownPlan signature
	must(json.Unmarshal([]byte(planText), &ownPlan))
	decoder := json.NewDecoder(strings.NewReader(input))
	decoder.UseNumber()
	var values []any
	must(decoder.Decode(&values))
	written, _ := ownPlan.caller(functions)(values)
	fmt.Println(string(written))
}
