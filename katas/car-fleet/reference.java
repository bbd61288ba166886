class Solution {
    private record Car(int start, int pace) {}

    public int carFleet(int target, int[] position, int[] speed) {
        Car[] cars = new Car[position.length];
        Arrays.setAll(cars, i -> new Car(position[i], speed[i]));
        Arrays.sort(cars, Comparator.comparingInt(Car::start).reversed());
        int fleets = 0;
        double latest = 0;
        for (Car car : cars) {
            double arrival = (double) (target - car.start()) / car.pace();
            // Too late to catch the fleet ahead, so it leads a new one.
            if (arrival > latest) {
                fleets++;
                latest = arrival;
            }
        }
        return fleets;
    }
}
