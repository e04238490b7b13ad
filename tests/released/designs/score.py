def low(episode):
    return -episode.positions[-1, 2]
