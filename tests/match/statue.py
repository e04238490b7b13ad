"""A player that only stands. It takes a port, a team, its number, and each number's habit."""

import socket
import sys
import time

port, team, number, *habits = sys.argv[1:]
habit = habits[int(number) - 1]
MOTORS = ["he1", "he2", "te1"] + [
    f"{side}{limb}e{k}"
    for side in "lr"
    for limb, n in (("a", 4), ("l", 6))
    for k in range(1, n + 1)
]
if habit == "absent":
    sys.exit("I have lost my boots")
if habit == "asleep":
    time.sleep(600)
server = socket.create_connection(("127.0.0.1", int(port)))
server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
incoming, answer, played = server.makefile("rb"), f"(init T1 {team} {number})", 0
while True:
    server.sendall(len(answer).to_bytes(4, "big") + answer.encode())
    seen = incoming.read(int.from_bytes(incoming.read(4), "big"))
    if not seen:
        break
    played += b"BeforeKickOff" not in seen
    if played == 25 and habit == "crashes":
        raise ZeroDivisionError("oh dear")
    if played == 25 and habit == "hangs":
        time.sleep(600)
    kp, torque = (0, 9) if played and habit == "faints" else (150, 0)
    answer = "".join(f"({motor} 0 0 {kp} 2 {torque})" for motor in MOTORS)
    if not played and habit == "encroaches":
        answer += "(beam -2 0 0)"
