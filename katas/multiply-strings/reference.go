func multiply(num1 string, num2 string) string {
	m, n := len(num1), len(num2)
	places := make([]byte, m+n)
	for i := range m {
		for j := range n {
			a, b := num1[m-1-i]-'0', num2[n-1-j]-'0'
			// Counting from the units, places i and j feed place i + j.
			total := places[i+j] + a*b
			places[i+j] = total % 10
			places[i+j+1] += total / 10
		}
	}
	for len(places) > 1 && places[len(places)-1] == 0 {
		places = places[:len(places)-1]
	}
	slices.Reverse(places)
	for i := range places {
		places[i] += '0'
	}
	return string(places)
}
