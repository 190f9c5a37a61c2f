import time


def timed(work):
    started = time.process_time()
    result = work()
    return time.process_time() - started, result
