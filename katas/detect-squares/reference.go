type spot struct{ x, y int }

type DetectSquares struct {
	copies map[spot]int
}

func Constructor() DetectSquares {
	return DetectSquares{map[spot]int{}}
}

func (d *DetectSquares) Add(point []int) {
	d.copies[spot{point[0], point[1]}]++
}

func (d *DetectSquares) Count(point []int) int {
	x, y := point[0], point[1]
	squares := 0
	for far, opposite := range d.copies {
		// The opposite corner is on a diagonal, and fixes the rest.
		if far.x != x && (far.x-x == far.y-y || far.x-x == y-far.y) {
			others := d.copies[spot{far.x, y}] * d.copies[spot{x, far.y}]
			squares += opposite * others
		}
	}
	return squares
}
