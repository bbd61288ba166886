type entry struct {
	time  int
	value string
}

type TimeMap struct{ histories map[string][]entry }

func Constructor() TimeMap {
	return TimeMap{map[string][]entry{}}
}

func (m *TimeMap) Set(key string, value string, timestamp int) {
	m.histories[key] = append(m.histories[key], entry{timestamp, value})
}

func (m *TimeMap) Get(key string, timestamp int) string {
	history := m.histories[key]
	// Times only rise, so the history is already sorted.
	known := sort.Search(len(history), func(i int) bool {
		return history[i].time > timestamp
	})
	if known == 0 {
		return ""
	}
	return history[known-1].value
}
