func isInterleave(s1 string, s2 string, s3 string) bool {
	if len(s1)+len(s2) != len(s3) {
		return false
	}
	// In round i, fits[j] says whether i letters of s1 and j of s2 make the
	// first i + j of s3.
	fits := make([]bool, len(s2)+1)
	for i := range len(s1) + 1 {
		for j := range len(s2) + 1 {
			fromFirst := i > 0 && fits[j] && s1[i-1] == s3[i+j-1]
			fromSecond := j > 0 && fits[j-1] && s2[j-1] == s3[i+j-1]
			fits[j] = i+j == 0 || fromFirst || fromSecond
		}
	}
	return fits[len(s2)]
}
