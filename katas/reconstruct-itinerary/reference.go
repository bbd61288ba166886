func findItinerary(tickets [][]string) []string {
	onward := map[string][]string{}
	for _, ticket := range tickets {
		source, target := ticket[0], ticket[1]
		onward[source] = append(onward[source], target)
	}
	for _, targets := range onward {
		slices.Sort(targets)
	}
	stack := []string{"JFK"}
	var route []string
	for len(stack) > 0 {
		airport := stack[len(stack)-1]
		if targets := onward[airport]; len(targets) > 0 {
			stack = append(stack, targets[0])
			onward[airport] = targets[1:]
		} else {
			// Stuck, so this is the last stop of those not yet placed.
			route = append(route, airport)
			stack = stack[:len(stack)-1]
		}
	}
	slices.Reverse(route)
	return route
}
