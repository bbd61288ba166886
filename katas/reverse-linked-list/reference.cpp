class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* done = nullptr;
        while (head) {
            // Turning the link round would lose the rest, so save it first.
            ListNode* following = head->next;
            head->next = done;
            done = head;
            head = following;
        }
        return done;
    }
};
