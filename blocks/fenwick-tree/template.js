/**
 * Counting from 1, tree[i] sums the i & -i values that end at i.
 * @param {number[]} tree
 * @param {number} position
 * @param {number} change
 */
function add(tree, position, change) {
  while (position < tree.length) {
    tree[position] += change;
    position += position & -position;
  }
}

/**
 * @param {number[]} tree
 * @param {number} count
 * @return {number}
 */
function prefix(tree, count) {
  let total = 0;
  while (count > 0) {
    total += tree[count];
    count -= count & -count;
  }
  return total;
}
