"""An agent that plays an exported motion, with NumPy and ONNX Runtime alone.

footwork export T1/steer --format onnx --out steer.onnx
python agent.py steer.onnx 127.0.0.1 60000 5 1.0 0 0.3
"""

import re
import socket
import sys

import numpy as np
import onnxruntime

USAGE = "Usage: agent.py GRAPH HOST PORT SECONDS [INPUT ...]"
CYCLE = 0.02  # seconds
HOLD_CYCLES = 50  # for the robot to land and stand still


class Motion:
    """The part to copy."""

    def __init__(self, path):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(path, options)
        metadata = self.session.get_modelmeta().custom_metadata_map
        self.about = {key: text.split() for key, text in metadata.items()}
        self.restart()

    def restart(self):
        self.state = np.zeros(self.session.get_inputs()[-1].shape, np.float32)

    def step(self, reading, inputs=()):
        """Play one cycle, and return each motor's angle, kp and kd."""
        given = {"reading": np.float32(reading), "state": self.state}
        if self.about["inputs"]:
            given["inputs"] = np.float32(inputs)
        commands, self.state = self.session.run(["commands", "next_state"], given)
        return commands


def read(perception):
    """Return the torso's pose and gyroscope, and the joints' angles and speeds, in radians."""

    def numbers(tag):
        return np.array(" ".join(re.findall(rf"\({tag} ([^()]*)\)", perception)).split(), float)

    degrees = np.concatenate([numbers("rt"), numbers("ax"), numbers("vx")])
    return np.concatenate([numbers("p"), numbers("q"), np.radians(degrees)])


def action(motors, commands):
    rows = zip(motors, commands, strict=True)
    return "".join(f"({m} {np.degrees(q):.4f} 0 {kp:.4f} {kd:.4f} 0)" for m, (q, kp, kd) in rows)


def exchange(server, message):
    """Send a message, and return the reading that answers it."""
    server.write(len(message).to_bytes(4, "big") + message.encode())
    server.flush()
    if not (header := server.read(4)):
        sys.exit("The server has closed the connection.")
    return read(server.read(int.from_bytes(header, "big")).decode())


def main(path, host, port, seconds, *inputs):
    motion = Motion(path)
    about, motors = motion.about, motion.about["motors"]
    if len(inputs) != len(about["inputs"]):
        sys.exit(f"{USAGE}\nThis motion's inputs: {' '.join(about['inputs']) or 'none'}")
    gains = np.array([about["holding_kp"], about["holding_kd"]], float).T
    hold = action(motors, [(0, kp, kd) for kp, kd in gains])
    with socket.create_connection((host, int(port))) as link, link.makefile("rwb") as server:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        exchange(server, f"(init {about['robot'][0]} Example 1)")
        exchange(server, "(beam -10 0 0)" + hold)
        for _ in range(HOLD_CYCLES):
            reading = exchange(server, hold)
        for _ in range(round(float(seconds) / CYCLE)):
            reading = exchange(server, action(motors, motion.step(reading, inputs)))
    print("The torso ends at", *reading[:3])


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 4 else sys.exit(USAGE)
