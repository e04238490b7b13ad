"""An agent that chains skills: it runs, is knocked over, gets up, goes round the ball and kicks.

`python examples/chain.py [T1|K1]` plays it on a real server.
"""

import sys

import footwork
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

TARGET = (4.0, -10.0)

robot = sys.argv[1] if sys.argv[1:] else "T1"
skills, body = footwork.Skills(robot), footwork.load_robot(robot)
start = Placement((-8, 0, body.lengths["height"]), (1, 0, 0, 0), ball=(2, 0, 0.11))


def play(label, seconds):
    """Answer the server until the order is carried out, or for some time."""
    global perception
    for _ in range(round(50 * seconds)):
        perception = server.step(skills.respond(perception))
        if skills.done:
            break
    print(f"{label}: at {skills.body.position:.1f}, {'up' if skills.body.is_up else 'down'}")


with Server(robot) as server:
    perception = server.reset(start, footwork.holding_action(body.motors))
    skills.walk(forward=2)
    play("Running", 2)
    server.shove((0, 5))
    play("Knocked over", 0.5)
    skills.go_to(4, 0, heading=3.14)  # it takes orders on the ground too
    play("Beyond the ball", 15)
    skills.kick_to(*TARGET)
    play("Kicked", 10)
    skills.walk()
    play("Watching", 6)
    x, y, _ = server.ball_position()

print(f"The ball stopped {abs(complex(x, y) - complex(*TARGET)):.1f} m from the target.")
