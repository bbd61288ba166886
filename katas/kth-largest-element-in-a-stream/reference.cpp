class KthLargest {
    int k;
    priority_queue<int, vector<int>, greater<>> largest;

public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (int value : nums) add(value);
    }

    int add(int val) {
        largest.push(val);
        // A number that falls out of the top k can never come back.
        if (ssize(largest) > k) largest.pop();
        return largest.top();
    }
};
