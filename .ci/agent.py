"""A team's agent at its smallest, for PyInstaller to freeze. It must answer a standing robot."""

import footwork
from footwork.protocol import format_perception

motion = footwork.load_motion("T1/walk")
sensors = [motor.sensor for motor in motion.equations.motors]
still = [0.0] * len(sensors)
perception = format_perception(
    1, (0, 0, 0.67), (1, 0, 0, 0), (0, 0, 0), sensors, still, still, None
)
for agent in (footwork.Player(motion), footwork.Striker("T1")):
    assert agent.respond(perception).count("(") == len(sensors)
print("The frozen agent answers.")
