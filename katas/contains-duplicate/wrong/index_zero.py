def containsDuplicate(nums):
    index_of = {}
    for i, number in enumerate(nums):
        if index_of.get(number):
            return True
        index_of[number] = i
    return False
