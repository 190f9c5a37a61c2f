def passes(size, player, pass_mark):
    return size + ord(player[0]) % 3 >= pass_mark
