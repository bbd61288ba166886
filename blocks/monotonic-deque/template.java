class MonotonicDeque {
    static List<Integer> windowMaxima(int[] numbers, int k) {
        Deque<Integer> falling = new ArrayDeque<>();
        List<Integer> maxima = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            // An older item that is no larger is never needed again.
            while (!falling.isEmpty()) {
                if (numbers[falling.getLast()] > numbers[i]) break;
                falling.removeLast();
            }
            falling.addLast(i);
            if (falling.getFirst() == i - k) falling.removeFirst();
            if (i >= k - 1) maxima.add(numbers[falling.getFirst()]);
        }
        return maxima;
    }
}
