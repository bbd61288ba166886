class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto later = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads;
        for (ListNode* node : lists) {
            if (node) heads.push(node);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            ListNode* node = heads.top();
            heads.pop();
            tail->next = node;
            tail = node;
            // Only this list has a new head; the others stand as they were.
            if (node->next) heads.push(node->next);
        }
        return dummy.next;
    }
};
