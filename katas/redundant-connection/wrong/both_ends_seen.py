def findRedundantConnection(edges):
    seen, answer = set(), []
    for a, b in edges:
        if a in seen and b in seen:
            answer = [a, b]
        seen |= {a, b}
    return answer
