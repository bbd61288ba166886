def trap(height):
    water = 0
    for level in range(max(height)):
        walls = [i for i, column in enumerate(height) if column > level]
        water += walls[-1] - walls[0] + 1 - len(walls)
    return water
