func encode(texts []string) string {
	var data strings.Builder
	for _, text := range texts {
		fmt.Fprintf(&data, "%d:%s", len(text), text)
	}
	return data.String()
}

func decode(data string) []string {
	var texts []string
	for data != "" {
		digits, rest, _ := strings.Cut(data, ":")
		length, _ := strconv.Atoi(digits)
		texts = append(texts, rest[:length])
		// The text is jumped over, so it may hold colons and digits.
		data = rest[length:]
	}
	return texts
}
