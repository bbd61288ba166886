class DigitArithmetic {
    // The least significant digit comes first.
    static List<Integer> add(int[] first, int[] second) {
        List<Integer> digits = new ArrayList<>();
        int carry = 0;
        for (int i = 0; i < Math.max(first.length, second.length); i++) {
            int total = carry;
            if (i < first.length) total += first[i];
            if (i < second.length) total += second[i];
            digits.add(total % 10);
            carry = total / 10;
        }
        // A last carry needs a place of its own.
        if (carry > 0) digits.add(carry);
        return digits;
    }
}
