func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	top := maxChoosableInteger
	if top*(top+1)/2 < desiredTotal {
		return false
	}
	known, memo := make([]bool, 1<<top), make([]bool, 1<<top)
	var wins func(used, left int) bool
	wins = func(used, left int) bool {
		// The set of used numbers fixes left, so it is the whole state.
		if known[used] {
			return memo[used]
		}
		won := false
		for number := top; number >= 1 && !won; number-- {
			if bit := 1 << (number - 1); used&bit == 0 {
				won = number >= left || !wins(used|bit, left-number)
			}
		}
		known[used], memo[used] = true, won
		return won
	}
	return wins(0, desiredTotal)
}
