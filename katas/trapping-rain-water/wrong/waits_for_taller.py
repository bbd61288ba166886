def trap(height):
    wall = pending = water = 0
    for column in height:
        if column >= wall:
            wall, water, pending = column, water + pending, 0
        else:
            pending += wall - column
    return water
