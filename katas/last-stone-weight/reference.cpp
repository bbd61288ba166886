class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap(stones.begin(), stones.end());
        while (heap.size() > 1) {
            int heaviest = heap.top();
            heap.pop();
            int second = heap.top();
            heap.pop();
            // A stone of weight 0 harms nothing, and saves the empty case.
            heap.push(heaviest - second);
        }
        return heap.top();
    }
};
