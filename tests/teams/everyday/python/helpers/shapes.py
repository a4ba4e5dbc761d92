def lane(number):
    return 150 * (number - 2)
