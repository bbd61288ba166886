class MonotonicStack {
    // The index of each item's next larger one, or -1.
    static int[] nextLarger(int[] numbers) {
        int[] answer = new int[numbers.length];
        Arrays.fill(answer, -1);
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int i = 0; i < numbers.length; i++) {
            int number = numbers[i];
            // The smallest waiting items are on top, so this answers those.
            while (!waiting.isEmpty() && numbers[waiting.peek()] < number) {
                answer[waiting.pop()] = i;
            }
            waiting.push(i);
        }
        return answer;
    }
}
