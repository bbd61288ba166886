// What a JavaScript model may use without defining it, as on LeetCode.

declare class ListNode {
  constructor(val?: number, next?: ListNode | null);
  val: number;
  next: ListNode | null;
}

declare class TreeNode {
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
}

/** A graph's node, or a list's with a random link. */
declare class _Node {
  constructor(val?: number, neighborsOrNext?: _Node[] | _Node | null, random?: _Node | null);
  val: number;
  neighbors: _Node[];
  next: _Node | null;
  random: _Node | null;
}

declare class PriorityQueue<T = any> {
  constructor(compare: (a: T, b: T) => number);
  enqueue(item: T): this;
  dequeue(): T;
  front(): T;
  size(): number;
  isEmpty(): boolean;
  toArray(): T[];
}
