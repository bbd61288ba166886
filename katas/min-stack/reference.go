type item struct{ value, least int }

type MinStack struct{ items []item }

func Constructor() MinStack {
	return MinStack{}
}

func (s *MinStack) Push(val int) {
	// What lies below cannot change, so this minimum stays true.
	least := val
	if len(s.items) > 0 {
		least = min(val, s.GetMin())
	}
	s.items = append(s.items, item{val, least})
}

func (s *MinStack) Pop() {
	s.items = s.items[:len(s.items)-1]
}

func (s *MinStack) Top() int {
	return s.items[len(s.items)-1].value
}

func (s *MinStack) GetMin() int {
	return s.items[len(s.items)-1].least
}
