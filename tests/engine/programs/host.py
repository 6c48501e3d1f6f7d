"""Takes the browser's place: answers each line of standard input with www/lab/python/."""

import importlib
import json
import signal
import sys
import threading
import time

sys.dont_write_bytecode = True
sys.path.insert(0, "www/lab/python")
sleep = time.sleep


def tick():
    while True:
        sleep(0.05)
        signal.raise_signal(signal.SIGINT)


signal.signal(signal.SIGINT, lambda *_: None)
threading.Thread(target=tick, daemon=True).start()
for request in sys.stdin:
    print(importlib.import_module(json.loads(request)["module"]).answer(request), flush=True)
