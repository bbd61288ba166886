class FarthestReach {
    static boolean reachesEnd(int[] jumps) {
        int reach = 0;
        for (int i = 0; i < jumps.length; i++) {
            // Everything up to reach can be reached, and nothing beyond it.
            if (i > reach) return false;
            reach = Math.max(reach, i + jumps[i]);
        }
        return true;
    }
}
