END = "$"

def insert(node, word):
    for letter in word:
        node = node.setdefault(letter, {})
    node[END] = True

def walk(node, prefix):
    for letter in prefix:
        if letter not in node:
            return None
        node = node[letter]
    return node
